// Applications that Telo v0.81 can run too: relative imports, local JS controllers, and kinds in a library.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../../harness/package.ts";
import { documents, type Files, times } from "./files.ts";

const ORDER = `{ type: object, required: [item], additionalProperties: false, properties: {
    item: { type: string, minLength: 1 },
    quantity: { type: integer, minimum: 1, default: 1 },
    options: { type: object, properties: { note: { type: string }, gift: { type: boolean, default: false } } } } }`;
const ORDERS = `{ type: object, required: [rows], properties: { rows: { type: array, items: ${ORDER} } } }`;
const DEPTH = "{ type: object, properties: { depth: { type: integer, default: 1 } } }";
const DRIVER = "{ count: { type: integer }, target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }";

function kind(name: string, controller: string, properties: string, contract?: string): string {
  return `kind: Telo.Definition
metadata: { name: ${name} }
capability: ${contract ? "Telo.Invocable" : "Telo.Runnable"}
schema: { type: object, properties: ${properties} }
controllers: ["pkg:telo/local/js?path=./controllers.mjs#${controller}"]
${contract ? `inputType: ${contract}\noutputType: ${contract}` : ""}`;
}

/** An application whose one target, `main`, prints `{result, milliseconds}`. */
function application(kinds: string[], resources: string[]): Files {
  return {
    "controllers.mjs": readFileSync(join(PACKAGE_ROOT, "tools/bench/inputs/controllers.mjs"), "utf8"),
    "lib.yaml": documents("kind: Telo.Library\nmetadata: { name: Parts, version: 1.0.0 }", kinds),
    "telo.yaml": documents(
      "kind: Telo.Application\nmetadata: { name: App, version: 1.0.0 }\nimports: { Lib: ./lib.yaml }\ntargets: [!ref main]",
      resources,
    ),
  };
}

/** A chain: each resource holds the one before, and computes its inputs. The result is `count`. */
export function linked(count: number): Files {
  const slots = `{
    next: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } },
    inputs: { type: object, x-telo-context: { type: object, properties: { inputs: ${DEPTH} } } } }`;
  const links = times(count, (index) => {
    const link = `\nnext: !ref link${index - 1}\ninputs: { depth: !cel "int(inputs.depth) + 1" }`;
    return `kind: Lib.Link\nmetadata: { name: link${index} }${index > 0 ? link : ""}`;
  });
  return application(
    [kind("Link", "Link", slots, DEPTH), kind("Walk", "Walk", DRIVER)],
    [...links, `kind: Lib.Walk\nmetadata: { name: main }\ntarget: !ref link${count - 1}`],
  );
}

function driven(driver: string, contract: string, count: number): Files {
  return application(
    [kind("Echo", "Echo", "{}", contract), kind(driver, driver, DRIVER)],
    [
      "kind: Lib.Echo\nmetadata: { name: echo }",
      `kind: Lib.${driver}\nmetadata: { name: main }\ntarget: !ref echo\ncount: ${count}`,
    ],
  );
}

/** Calls through a contract with defaults. The result is `count`. */
export function boundCalls(count: number): Files {
  return driven("Calls", ORDER, count);
}

/** One call, with rows that each take defaults. The result is `count`. */
export function payload(count: number): Files {
  return driven("Payload", ORDERS, count);
}

/** Evaluations of one sum, through a function (which v0.81 predates) or written out. The result is `count`. */
export function evaluations(count: number, throughFunction: boolean): Files {
  const fields = `{
    count: { type: integer },
    value: { x-telo-context: { type: object, properties: { index: { type: integer } } } } }`;
  const twice = `kind: Telo.Function
metadata: { name: twice }
params: [{ name: amount, schema: { type: integer } }]
returns: { schema: { type: integer } }
body: !cel "amount * 2"`;
  const expression = throughFunction ? "Self.twice(index) + 1" : "index * 2 + 1";
  return application(
    [kind("Evaluations", "Evaluations", fields)],
    [twice, `kind: Lib.Evaluations\nmetadata: { name: main }\ncount: ${count}\nvalue: !cel "${expression}"`],
  );
}
