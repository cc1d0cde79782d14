// Reads the repository's own TypeScript, for the tests that hold it to docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "../../harness/package.ts";

export interface Source {
  /** From the root of the checkout. */
  readonly file: string;
  readonly tree: ts.SourceFile;
  readonly imports: readonly { readonly file: string; readonly isTypeOnly: boolean }[];
}

export function sourceOf(file: string, text: string): Source {
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const imports: Source["imports"][number][] = [];
  const add = (specifier: ts.Node | undefined, isTypeOnly: boolean): void => {
    if (!specifier || !ts.isStringLiteral(specifier) || !specifier.text.startsWith(".")) return;
    imports.push({ file: posix.join(posix.dirname(file), specifier.text), isTypeOnly });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node)) add(node.moduleSpecifier, node.importClause?.isTypeOnly === true);
    else if (ts.isExportDeclaration(node)) add(node.moduleSpecifier, node.isTypeOnly);
    else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
      add(node.arguments[0], false);
    ts.forEachChild(node, visit);
  };
  visit(tree);
  return { file, tree, imports };
}

/** The files of a top-level folder, less its tests. */
export function sourcesIn(folder: string): Source[] {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .map((name) => posix.join(folder, name.replaceAll("\\", "/")))
    .map((file) => sourceOf(file, readFileSync(join(PACKAGE_ROOT, file), "utf8")));
}

/** The names that lie on a cycle of some edges. */
export function onCycles(edges: readonly (readonly [from: string, to: string])[]): string[] {
  const targets = new Map<string, string[]>();
  for (const [from, to] of edges) if (from !== to) targets.set(from, [...(targets.get(from) ?? []), to]);
  return [...targets.keys()].filter((start) => {
    const reached = new Set(targets.get(start));
    for (const name of reached) for (const next of targets.get(name) ?? []) reached.add(next);
    return reached.has(start);
  });
}

/** The names that a file declares at its top level. */
export function declarationsIn({ tree }: Source): { name: string; isExported: boolean }[] {
  return tree.statements.flatMap((statement) => {
    const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
    const isExported = modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) === true;
    const declared = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
    return declared.flatMap((one) => {
      const name = ts.getNameOfDeclaration(one as ts.Declaration);
      return name && ts.isIdentifier(name) ? { name: name.text, isExported } : [];
    });
  });
}

const CACHE = /^(memoize|memoizeWeakly|Weak(Map|Set)|QuickL[Rr][Uu]|AsyncLocalStorage)$/;
const CHANGE = /^(set|add|delete|clear|push|pop|shift|unshift|splice)$/;

/** The text of whatever a file could remember something in: a variable, a cache, or a constant that it writes into. */
export function stateIn(source: Source): string[] {
  const { tree } = source;
  const constants = new Set(declarationsIn(source).map(({ name }) => name));
  const isOfConstant = (node: ts.Node): boolean =>
    (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) &&
    ts.isIdentifier(node.expression) &&
    constants.has(node.expression.text);
  const isWrite = (node: ts.Node): boolean => {
    if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      return /^(\+\+|--)$/.test(ts.tokenToString(node.operator) ?? "") && isOfConstant(node.operand);
    }
    if (ts.isBinaryExpression(node)) {
      const { kind } = node.operatorToken;
      return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment && isOfConstant(node.left);
    }
    const callee = ts.isCallExpression(node) ? node.expression : node;
    return (
      callee !== node && ts.isPropertyAccessExpression(callee) && isOfConstant(callee) && CHANGE.test(callee.name.text)
    );
  };
  const isHolder = (node: ts.Node): boolean => {
    if (ts.isVariableDeclarationList(node)) return (node.flags & ts.NodeFlags.Const) === 0;
    return (ts.isCallExpression(node) || ts.isNewExpression(node)) && CACHE.test(node.expression.getText(tree));
  };
  const found: string[] = [];
  const visit = (node: ts.Node, runsAtLoad: boolean): void => {
    const isStatic =
      ts.isPropertyDeclaration(node) && node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword);
    if (isStatic || isWrite(node) || (runsAtLoad && isHolder(node))) found.push(node.getText(tree));
    ts.forEachChild(node, (child) => visit(child, runsAtLoad && !ts.isFunctionLike(node) && !ts.isClassLike(node)));
  };
  visit(tree, true);
  return found;
}
