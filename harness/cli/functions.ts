import { builtins, catalog } from "../../reference/cel/index.ts";
import { Checker } from "../../reference/checker/index.ts";
import { type ListedFunction, listFunctions } from "../../reference/functions/index.ts";
import { inert, inertLine } from "../../reporters/text.ts";
import { report } from "./check.ts";
import { Manifests } from "./manifests.ts";

function tagsOf({ hostBackedVia, nondeterministicVia }: ListedFunction): string {
  const tags = Object.entries({ host: hostBackedVia, "non-deterministic": nondeterministicVia })
    .filter(([, chain]) => chain.length > 0)
    .map(([tag, chain]) => `${tag}: ${chain.join(" → ")}`);
  return tags.length === 0 ? "" : `  [${tags.join(", ")}]`;
}

function asText(file: string, listed: readonly ListedFunction[]): string {
  const lines = listed.flatMap((one) => [
    `  ${one.signature}${tagsOf(one)}`,
    ...(one.description ? [`      ${one.description.replace(/\s+/g, " ").trim()}`] : []),
  ]);
  return [`functions of ${file}`, ...(lines.length > 0 ? lines : ["  none"])].map(inertLine).join("\n");
}

function asJson(listed: readonly ListedFunction[]): string {
  const groups = Object.entries<readonly object[]>({ module: listed, catalog, builtin: builtins });
  return inert(JSON.stringify(groups.flatMap(([category, group]) => group.map((one) => ({ ...one, category })))));
}

export async function functions(file: string, { json }: { json?: boolean }): Promise<number> {
  const manifests = new Manifests();
  const module = await manifests.load(file);
  if (new Checker().check(module).some(({ severity }) => severity === "error"))
    return report([module], manifests, json);
  const listed = listFunctions(module);
  process.stdout.write(`${json ? asJson(listed) : asText(file, listed)}\n`);
  return 0;
}
