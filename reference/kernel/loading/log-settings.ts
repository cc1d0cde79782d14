import { type Expression, evaluate } from "../../cel/index.ts";
import { LogScope } from "../../logging/index.ts";
import { type Field, type Module, targetOf } from "../../manifest/index.ts";
import { ANY, validate } from "../../schema/index.ts";
import { formatPath, listOf, mapChildren, messageOf, recordOf, TeloError, type Values } from "../../values/index.ts";
import type { Host, ModuleInputs, Writer } from "../state/index.ts";
import { LOAD_FAILED } from "./environment.ts";

function readSetting({ expression, schema, path }: Field, roots: Values): unknown {
  try {
    const value = evaluate(expression as Expression, roots);
    const [issue] = validate(schema ?? ANY, value);
    if (issue) throw new Error(`'${formatPath([...path, ...issue.path])}' ${issue.message}`);
    return value;
  } catch (error) {
    throw new TeloError(LOAD_FAILED, `its logging did not load: ${messageOf(error)}`, undefined, [error]);
  }
}

/** Reads an application's `logging:` while it loads, over its inputs alone: no resource or function exists yet. */
export function openLog(module: Module, inputs: ModuleInputs, host: Host): LogScope {
  if (host.rehearsal) return new LogScope([], module.name, {});
  host.scrubber?.add(inputs.secrets, inputs.variables);
  const read = (field: Field | undefined): unknown => {
    if (field?.expression) return readSetting(field, { ...inputs, module: module.document.metadata });
    const sink = field?.slot && targetOf(field).found;
    if (sink) return { kind: sink.kindName, ...recordOf(read(sink.fields[0])) };
    return mapChildren(field?.value, (_, key) => read(field?.children?.get(String(key))));
  };
  const settings = recordOf(read(module.header.fieldAt(["logging"])));
  const writerOf = ({ destination }: Values): Writer => (destination === "stdout" ? host.stdout : host.stderr);
  const sinks = listOf(settings.sinks ?? [{ kind: "Telo.ConsoleSink" }])
    .map(recordOf)
    .filter(({ when }) => when !== false)
    .map((entry) => recordOf(entry.sink ?? entry))
    .flatMap((sink) => (sink.kind === "Telo.ConsoleSink" ? { ...sink, writer: writerOf(sink) } : []));
  const log = new LogScope(sinks, module.name, settings);
  log.scrubber = host.scrubber;
  log.conceal(inputs.secrets, inputs.variables);
  return log;
}
