// What a body computes can be read as the result that its function declares (CEL functions, "Writing a function in CEL").
import { type Field, isTagged } from "../../manifest/index.ts";
import { bodyOf, signatureOf, typeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { conflict, type Schema, validate } from "../../schema/index.ts";

function misfit(body: Field, returns: Schema): string | undefined {
  if (body.expression) return conflict(typeOf(body).type, returns);
  const [issue] = validate(returns, body.value, { standsIn: isTagged });
  return issue && `it is not written with !cel, and as a literal it ${issue.message}`;
}

export const bodiesFitReturns: Rule = {
  clauses: ["functions.cel.return-mismatch", "functions.cel.structured-body"],
  code: "FUNCTION_RETURN_MISMATCH",
  of: "resource",
  *check(resource) {
    const body = bodyOf(resource);
    const returns = signatureOf(resource)?.returns;
    const reason = body && returns && misfit(body, returns);
    if (reason) yield { place: resource.at(...body.path), message: `the body does not fit returns: ${reason}` };
  },
};
