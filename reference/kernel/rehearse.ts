import type { Files, Kind, Module, Resource } from "../manifest/index.ts";
import { codeOf, recordOf, type Values } from "../values/index.ts";
import { Application } from "./application.ts";
import { readInputs } from "./loading/environment.ts";
import { Cell, Failure, type Guards, type Host, Rehearsal, UNDECIDED } from "./state/index.ts";

/** One reason why a start fails, with what failed of it: the innermost first, and then whatever held that. */
export interface Obstacle {
  readonly error: unknown;
  readonly subjects: readonly (Resource | Kind)[];
}

const SILENCE = { write: (): void => {} };

function obstaclesIn(error: unknown, above: Obstacle["subjects"]): Obstacle[] {
  const subjects = error instanceof Failure && error.subject ? [error.subject, ...above] : above;
  if (codeOf(error) !== "ERR_RESOURCE_INITIALIZATION_FAILED") return [{ error, subjects }];
  return (error as Failure).causes.flatMap((cause) => obstaclesIn(cause, subjects));
}

/**
 * Starts a program as far as its files go. The inputs of an application's `defaulted` blocks have their defaults, and
 * all else that the entry is given is left open.
 */
export async function rehearse(
  entry: Module,
  files: Files,
  guards: Guards,
  defaulted: readonly string[],
): Promise<{ rehearsal: Rehearsal; obstacles: Obstacle[] }> {
  const rehearsal = new Rehearsal();
  const importModule = (): Promise<never> => Promise.reject(new Error("a rehearsal loads no controller"));
  const host: Host = {
    files,
    env: {},
    cwd: entry.directory,
    stdout: SILENCE,
    stderr: SILENCE,
    importModule,
    rehearsal,
  };
  const defaults: Readonly<Record<string, Values | undefined>> = { ...readInputs(entry, host).inputs };
  const given = (block: string): Values => ({
    ...Object.fromEntries(Object.keys(recordOf(entry.document[block])).map((name) => [name, UNDECIDED])),
    ...(defaulted.includes(block) && defaults[block]),
  });
  const inputs = { variables: given("variables"), secrets: given("secrets"), ports: given("ports") };
  const application = new Application(entry, inputs, { provisions: new Map(), variables: [] }, host, guards);

  const { scope } = application.root;
  for (const input of entry.block.declared.filter(({ home }) => home === "input")) {
    const supplied = { state: "ready", instance: {}, values: {}, published: UNDECIDED } as const;
    scope.cells.set(input.name, Object.assign(new Cell(input, scope), supplied));
  }
  const obstacles = await application.initialize().then(
    () => [],
    (error) => obstaclesIn(error, [entry.header]),
  );
  return { rehearsal, obstacles };
}
