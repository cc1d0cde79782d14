import { type Adapter, PROTOCOL_VERSION, type Reply } from "../../protocol/index.ts";
import { UsageError } from "../../usage-error.ts";
import { CaseFolder, PROBE_URL } from "./folder.ts";
import { findPackages } from "./packages.ts";
import { KernelThread } from "./thread.ts";

/** Drives Telo's Node kernel, from a checkout or a project that installs it. It serves one request at a time. */
export async function createTeloNodeAdapter(dir: string): Promise<Adapter> {
  const packages = findPackages(dir);
  let { thread, surface } = await KernelThread.start(packages).catch((error: Error) => {
    throw new UsageError(`Cannot drive Telo's Node kernel ${packages.version} in ${dir}: ${error.message}`);
  });
  const folder = new CaseFolder();
  return {
    hello: { protocol: PROTOCOL_VERSION, name: "telo-node", ...surface, probeUrl: PROBE_URL, parallel: true },
    async handle(request): Promise<Reply> {
      if (!thread.usable) ({ thread } = await KernelThread.start(packages));
      try {
        folder.create();
        return { id: request.id, folder: folder.path, outcomes: await thread.run({ ...request, folder: folder.path }) };
      } finally {
        folder.remove();
      }
    },
  };
}
