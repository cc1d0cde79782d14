import { isShape, type Kind, namesShape, type Resource } from "../manifest/index.ts";
import { instanceDeclarer, isCallable } from "../meaning/index.ts";
import { listOf, type Path, type Values } from "../values/index.ts";

// A data schema describes values that a person may be shown a form or a page for. These are the paths of each.

function signaturePaths({ params }: Values): Path[] {
  return [...listOf(params).map((_, index) => ["params", index, "schema"]), ["returns", "schema"]];
}

export function kindDataSchemas({ document }: Kind): Path[] {
  return [["status"], ["inputType"], ["outputType"], ...signaturePaths(document)];
}

export function resourceDataSchemas(resource: Resource): Path[] {
  return [
    ...(isShape(resource) ? [["schema"]] : []),
    ...(isCallable(resource.kind) ? signaturePaths(instanceDeclarer(resource).values) : []),
    ...resource.layout.references.filter(({ slot }) => namesShape(slot)).map(({ path }) => path),
    ["inputType"],
    ["outputType"],
  ];
}
