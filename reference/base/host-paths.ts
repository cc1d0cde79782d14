import { literalValue, type Node } from "../cel/index.ts";
import { slotOf } from "../manifest/index.ts";
import { branches, type Schema, typesOf, valueTypeOf } from "../schema/index.ts";
import { isAbsoluteHostPath, textOf } from "../values/index.ts";
import { constantsOf, formsOf, isPlainText } from "./forms.ts";

/** The texts that an expression may give, where they are known. */
function textsGiven(node: Node): readonly unknown[] {
  return node.kind === "conditional"
    ? [node.whenTrue, node.whenFalse].flatMap(textsGiven)
    : [literalValue(node)?.value];
}

function leadingText(node: Node | undefined): string | undefined {
  if (node?.kind === "binary" && node.operator === "+") return leadingText(node.left);
  return node?.kind === "interpolation" ? leadingText(node.parts[0]) : textOf(node && literalValue(node)?.value);
}

/** Why an expression that gives plain text cannot fill a place whose only texts are host paths and constants. */
export function hostPathFault(tree: Node, type: Schema, wanted: Schema): { code: string; cause: string } | undefined {
  if (!isPlainText(type) || !branches(wanted).some((node) => valueTypeOf(node)?.type?.fromHost)) return undefined;
  const others = formsOf(wanted).filter((form) => !valueTypeOf(form)?.type?.fromHost);
  const takesText = (form: Schema): boolean => !slotOf(form) && (typesOf(form)?.has("string") ?? true);
  if (others.some((form) => takesText(form) && !constantsOf(form))) return undefined;
  const constants = others.flatMap((form) => constantsOf(form) ?? []);
  if ((constantsOf(type) ?? textsGiven(tree)).every((text) => constants.includes(text))) return undefined;
  const start = leadingText(tree);
  return start && !isAbsoluteHostPath(start)
    ? { code: "HOST_PATH_RELATIVE", cause: "this text starts as a relative one" }
    : { code: "HOST_PATH_UNTYPED_SOURCE", cause: "a plain string may be relative" };
}
