import { Checker } from "../../../reference/checker/index.ts";
import { Kernel } from "../../../reference/kernel/index.ts";
import { Loader, TELO_VERSION } from "../../../reference/manifest/index.ts";
import { type Adapter, CAPABILITIES, type Outcome, PROTOCOL_VERSION } from "../../protocol/index.ts";
import { FOLDER, PROBE_MODULE, Session } from "./session.ts";

/** Cases share the kit, and the libraries of their neighbours. */
const SHARED_LIBRARIES = 30;

/** The reference, as a runtime like any other. */
export function createReferenceAdapter(
  checker: Checker = new Checker(),
  kernel: Kernel = new Kernel(checker),
  loader: Loader = new Loader(SHARED_LIBRARIES),
): Adapter {
  const reference = { loader, checker, kernel };
  return {
    hello: {
      protocol: PROTOCOL_VERSION,
      name: "telo-conform reference",
      version: TELO_VERSION,
      capabilities: [...CAPABILITIES],
      probeUrl: `pkg:telo/local/js?path=./${PROBE_MODULE}#{probe}`,
      parallel: true,
    },
    async handle(request) {
      const session = new Session(reference, request);
      const outcomes: Outcome[] = [];
      for (const step of request.steps) outcomes.push(await session.perform(step));
      await session.perform({ op: "stop" });
      return { id: request.id, folder: FOLDER, outcomes };
    },
  };
}
