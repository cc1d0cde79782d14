/** What a whole runtime declares in its hello; docs/capabilities.md says what each means. */
export const CAPABILITIES = [
  "check",
  "start",
  "start.unanalysed",
  "reload",
  "json",
  "logs",
  "logs.otlp",
  "spans",
  "cwd",
  "cel",
  "cel.catalog",
  "interpolate",
  "embeds",
  "module-path",
  "templates",
  "steps",
  "steps.value",
  "scopes",
  "effects",
  "accessors",
  "shared-libraries",
  "resource-inputs",
  "rules",
  "zones",
  "requires",
  "throws-ceiling",
  "value-schema-from",
  "sensitive",
  "scalars.inputs",
  "plain-encoding",
  "transport",
  "types.bytes",
  "types.stream",
  "types.ports",
  "types.uint64",
  "types.timestamp",
  "types.duration",
  "types.url",
  "types.host-path",
  "functions",
  "functions.native",
  "functions.foreign",
  "needs",
  "texts",
  "texts.core",
] as const;

/** What `start` and `check` include. A young runtime declares `start.core` in place of `start`, and those that it has. */
const PARTS_OF_START = [
  "init",
  "slots",
  "providers",
  "runnables",
  "shapes",
  "extends",
  "variables",
  "partials",
  "re-exports",
  "errors.data",
  "beyond-json",
] as const;

export const START_CORE = "start.core";
export const EVERY_CAPABILITY = [...CAPABILITIES, ...PARTS_OF_START] as const;

export type Capability = (typeof EVERY_CAPABILITY)[number];

export function isCapability(name: string): name is Capability {
  return (EVERY_CAPABILITY as readonly string[]).includes(name);
}

export function isPartOfStart(name: string): boolean {
  return (PARTS_OF_START as readonly string[]).includes(name);
}

/** What a runtime is held to, given what it declares. */
export function capabilitiesOf(declared: readonly string[]): ReadonlySet<string> {
  const isYoung = declared.includes(START_CORE) && !declared.includes("start");
  return new Set([...declared.filter((name) => name !== START_CORE), ...(isYoung ? ["start"] : PARTS_OF_START)]);
}
