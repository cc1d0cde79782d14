import { expect, test } from "vitest";
import { protocolTypes } from "./protocol-types.ts";

test("the protocol's types are those of its schema (`npm run generate` rewrites them)", async () => {
  await expect(await protocolTypes()).toMatchFileSnapshot("../../harness/protocol/types.ts");
});
