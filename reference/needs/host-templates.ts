import type { Resource } from "../manifest/index.ts";
import { readUrl, TeloError } from "../values/index.ts";
import { addressParameters, isPublicUrl } from "./addresses.ts";

const MAIN = "TELO_HOST_PUBLIC_URL_TEMPLATE";
const SECONDARY = "TELO_HOST_PUBLIC_URL_SECONDARY_TEMPLATE";
const LONGEST_LABEL = 63;

type Environment = Readonly<Record<string, string | undefined>>;

/** The template that a public URL takes. Its text is undefined where the host has not set that template. */
export interface Derivation {
  readonly variable: string;
  readonly text: string | undefined;
}

function invalid(variable: string, reason: string): TeloError {
  return new TeloError("ERR_NEED_HOST_VALUE_INVALID", `${variable} is refused: ${reason}`);
}

function fill(template: string, port: number, label = ""): string {
  return template.replaceAll("{port}", String(port)).replaceAll("{label}", label);
}

function templateFault(variable: string, template: string): string | undefined {
  const [, host] = /^https?:\/\/([^/:?#@[\]]+|\[[^\]]+\])(?::\d+)?\/?$/i.exec(template) ?? [];
  if (host === undefined || readUrl(fill(template, 1, "label")) === undefined) {
    return "it is not a bare http or https origin, with no placeholder but {port} and {label}, in its host";
  }
  const isSound = host.includes("{label}") === (variable === SECONDARY);
  return isSound ? undefined : "the secondary template's host must hold {label}, and the main one's must not";
}

/** What is wrong with the host's templates. They are read only where a public URL is declared. */
export function templateFaults(needs: readonly Resource[], env: Environment): TeloError[] {
  return (needs.some(isPublicUrl) ? [MAIN, SECONDARY] : []).flatMap((variable) => {
    const template = env[variable];
    const fault = template === undefined ? undefined : templateFault(variable, template);
    return fault === undefined ? [] : invalid(variable, fault);
  });
}

/**
 * The address that the host's templates give each public URL, for when its own variable is unset.
 * Clauses: needs.address.host-templates.
 */
export function deriveUrls(ports: ReadonlyMap<Resource, number>, env: Environment): Map<Resource, Derivation> {
  const sharers = new Map<string, number>();
  const urls = [...ports].filter(([need]) => isPublicUrl(need));
  const baseOf = (port: number): string => fill(env[MAIN] ?? "{port}", port);
  for (const [, port] of urls) sharers.set(baseOf(port), (sharers.get(baseOf(port)) ?? 0) + 1);
  return new Map(
    urls.map(([need, port]) => {
      const takesBase = addressParameters(need).primary === true || sharers.get(baseOf(port)) === 1;
      const variable = takesBase ? MAIN : SECONDARY;
      const template = env[variable];
      return [need, { variable, text: template && fill(template, port, need.name.toLowerCase().replaceAll("_", "-")) }];
    }),
  );
}

/** Refuses a derived address whose host begins with what can be no DNS label. */
export function labelFault(path: string, { variable, text = "" }: Derivation): TeloError | undefined {
  const [label = ""] = (readUrl(text)?.host ?? "").split(".");
  if (Buffer.byteLength(label) <= LONGEST_LABEL && !label.startsWith("-") && !label.endsWith("-")) return undefined;
  const reason = `the first label that it gives '${path}' is over ${LONGEST_LABEL} octets, or has a hyphen at an end`;
  return invalid(variable, reason);
}
