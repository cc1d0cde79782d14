import { expect, test } from "vitest";
import { CallStack } from "./index.ts";
import { CALL_LIMITS } from "./limits.ts";

const stack = new CallStack();

function fanOut(calls) {
  return stack.run(1, () => {
    for (let made = 0; made < calls; made++) stack.run(1, () => {});
    return "done";
  });
}

test("calls are counted beneath each outermost call, and afresh after a refusal", () => {
  expect(() => fanOut(CALL_LIMITS.calls + 1)).toThrow("limit of 1000000 calls");
  expect(fanOut(CALL_LIMITS.calls)).toBe("done");
});
