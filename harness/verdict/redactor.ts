import type { Failure } from "../../reporters/index.ts";
import { isSecret, isSecretName, spellingsOf, USER_INFO } from "./secrets.ts";
import { stableSignature } from "./signature.ts";

/** Shorter values are in every text by chance. */
const MIN_LENGTH = 4;
const MAX_TEXT = 2000;
const MAX_SYMPTOM = 160;

const VALUE = String.raw`(?:'(?<single>[^']*)'|"(?<double>[^"]*)"|(?<bare>[^\s'"]+))`;
/** `NAME=value` and `--name=value`, and then `--name value`, also within the quotes of a `sh -c`. */
const SETTINGS = [
  String.raw`(?<dashes>-{0,2})(?<name>[A-Za-z_][\w.-]*)=`,
  String.raw`(?<dashes>--)(?<name>[\w-]+)\s+(?!-)`,
].map((name) => new RegExp(`(?<![^\\s'"])(?=${name}${VALUE})`, "dg"));

/** A part of a command, and the variable that stands for it. */
interface Hidden {
  start: number;
  end: number;
  name: string;
}

/** A runtime may print its environment or its command line. This keeps their secrets out of reports and baselines. */
export class Redactor {
  /** The variables that a printed command reads, in place of repeating their values. */
  readonly #variables: [name: string, value: string][];
  /** Longest first, as one value may hold another. */
  readonly #spellings: [name: string, text: string][];

  constructor(env: Record<string, string | undefined>, command = "") {
    // npm repeats the command line of a script in variables that the user's own shell does not have.
    const secrets = Object.entries(env).flatMap(([name, value = ""]): [string, string][] =>
      isSecret(name, value) && !name.startsWith("npm_lifecycle") ? [[name, value]] : [],
    );
    const home: [string, string][] = [["HOME", env.HOME ?? ""]];
    this.#variables = [...secrets, ...home].filter(([, value]) => value.length >= MIN_LENGTH);
    const given = secretsWritten(command).map(({ start, end, name }) => [name, command.slice(start, end)] as const);
    this.#spellings = [...secrets, ...given]
      .flatMap(([name, value]) => spellingsOf(value).map((text): [string, string] => [name, text]))
      .filter(([, text]) => text.length >= MIN_LENGTH)
      .sort(([, left], [, right]) => right.length - left.length);
  }

  /** What `known` holds is no leak: the case sent it itself. */
  text(text: string, known = ""): string {
    const named = this.#spellings.reduce(
      (rest, [name, value]) =>
        rest.includes(value) && !known.includes(value) ? rest.split(value).join(`\${${name}}`) : rest,
      text,
    );
    // A secret may be too short to look for, or come from somewhere that we cannot see.
    const hide = (value: string, mask: string): string =>
      value.includes("${") || known.includes(value) ? value : mask;
    return named
      .replace(USER_INFO, (info) => hide(info, "***"))
      .replace(/\b([A-Z][A-Z0-9_]{0,100})(=|": ?"|': '|: ')([^\s'"]+)/g, (whole, name, sign, value) =>
        isSecretName(name) && isSecret(name, value) && !known.includes(name) && !value.startsWith("${")
          ? `${name}${sign}\${${name}}`
          : whole,
      );
  }

  /** A failure that is fit to publish: redacted first, and only then cut to size. */
  failure(failure: Failure, known: string): Failure {
    const actual = this.text(failure.actual, known);
    return {
      ...failure,
      signature: stableSignature(failure.signature, known),
      ...(failure.symptom && { symptom: this.text(failure.symptom, known).slice(0, MAX_SYMPTOM) }),
      actual: actual.length > MAX_TEXT ? `${actual.slice(0, MAX_TEXT)}…` : actual,
      ...(failure.stderr && { stderr: this.text(failure.stderr, known).slice(-MAX_TEXT) }),
    };
  }

  /** A shell word for an argument that the user gave, reading secrets and the home folder from the environment. */
  shellWord(argument: string): string {
    const inherited = this.#variables.flatMap(([name, value]) =>
      placesOf(value, argument).map((place) => ({ ...place, name })),
    );
    // Of two that start together the longer wins, and of two alike the one that the shell already has.
    const hidden = [...inherited, ...secretsWritten(argument)].sort(
      (left, right) => left.start - right.start || right.end - left.end,
    );
    if (hidden.length === 0 && /^[\w@%+=:,./-]+$/.test(argument)) return argument;
    const quoted = (text: string): string => text && `'${text.replaceAll("'", "'\\''")}'`;
    let [word, done] = ["", 0];
    for (const { start, end, name } of hidden) {
      if (start >= done) word += `${quoted(argument.slice(done, start))}"$${name}"`;
      done = Math.max(done, end);
    }
    return word + quoted(argument.slice(done)) || "''";
  }
}

function placesOf(value: string, text: string): Omit<Hidden, "name">[] {
  const places = [];
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
    places.push({ start, end: start + value.length });
  return places;
}

/** The secrets that a command spells out: in assignments, in options named as one would be, and in URLs. */
function secretsWritten(command: string): Hidden[] {
  const settings = SETTINGS.flatMap((setting) => [...command.matchAll(setting)]).flatMap(({ groups, indices }) => {
    const { dashes, name = "" } = groups ?? {};
    const { single, double, bare } = indices?.groups ?? {};
    const [start = 0, end = 0] = single ?? double ?? bare ?? [];
    const hides = (dashes === "" || isSecretName(name)) && isSecret(name, command.slice(start, end));
    return hides ? { start, end, name: name.replace(/\W/g, "_").toUpperCase() } : [];
  });
  const urls = [...command.matchAll(USER_INFO)];
  return [
    ...settings,
    ...urls.map(({ 0: info, index }) => ({ start: index, end: index + info.length, name: "CREDENTIALS" })),
  ];
}
