import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from protocol.schema.json by `npm run generate`.";

/** The text of harness/protocol/types.ts. */
export function protocolTypes(): Promise<string> {
  const schema = JSON.parse(
    readFileSync(new URL("../../harness/protocol/protocol.schema.json", import.meta.url), "utf8"),
  );
  return compile(schema, "Message", {
    bannerComment: BANNER,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 120, bracketSpacing: true },
  });
}
