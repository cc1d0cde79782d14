import { createReferenceAdapter } from "../adapters/reference/index.ts";
import { serveAdapter } from "../protocol/index.ts";

export function serve(): Promise<number> {
  return serveAdapter(createReferenceAdapter());
}
