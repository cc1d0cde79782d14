import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { getHeapStatistics } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import type { Files, Outcome } from "../../protocol/index.ts";
import type { Telo } from "./api.ts";
import { inside, writeFiles } from "./folder.ts";
import type { Packages } from "./packages.ts";
import { installProbes } from "./probes.ts";
import { Session } from "./session.ts";
import { surfaceOf } from "./surface.ts";
import type { Job, JobResult } from "./thread.ts";

async function importTelo(files: Packages["files"]): Promise<Telo> {
  const modules = Object.entries(files).map(async ([name, file]) => [
    name,
    file && (await import(pathToFileURL(file).href)),
  ]);
  return Object.fromEntries(await Promise.all(modules));
}

function serve(telo: Telo): void {
  const surface = surfaceOf(telo);
  // Every boot does this to the whole thread. Done first, a case cannot depend on whether another has booted.
  telo.kernel.enableBigIntJson();
  let current: Session | undefined;
  const controllers = installProbes(telo, surface.capabilities, {
    record: (resource, event, value) => current?.record(resource, event, value),
    fault: (error) => current?.fault(error),
  });

  async function perform({ folder, files, env, cwd, steps }: Job): Promise<Outcome[]> {
    const write = (some: Files): void => writeFiles(folder, some, controllers);
    write(files);
    const directory = inside(folder, cwd);
    mkdirSync(directory, { recursive: true });
    // The kernel has no option for it, and a worker cannot change its directory.
    process.cwd = (): string => directory;
    const session = new Session(telo, { folder, env, write });
    current = session;
    try {
      const outcomes: Outcome[] = [];
      for (const step of steps) outcomes.push(await session.perform(step));
      return outcomes;
    } finally {
      current = undefined;
      await session.stop();
    }
  }

  parentPort?.on("message", async (job: Job) => {
    const result = await perform(job).then(
      (outcomes) => ({ outcomes }),
      (error) => ({ fault: String(error?.stack ?? error) }),
    );
    parentPort?.postMessage({ ...result, heapUsed: getHeapStatistics().used_heap_size } satisfies JobResult);
  });
  parentPort?.postMessage(surface);
}

// What is thrown here ends the thread, and with it the adapter before its hello.
importTelo(workerData).then(serve);
