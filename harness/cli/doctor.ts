import { inert } from "../../reporters/index.ts";
import { diagnose } from "../doctor/index.ts";
import { Redactor } from "../verdict/index.ts";
import { redacting, spawnRuntime } from "./connect.ts";
import type { ConnectionOptions } from "./options.ts";

export async function doctor(options: ConnectionOptions): Promise<number> {
  const redactor = new Redactor(process.env, options.runtime);
  const { healthy, text } = await diagnose(() => spawnRuntime(options)).catch(redacting(redactor));
  process.stdout.write(inert(redactor.text(text)));
  return healthy ? 0 : 1;
}
