// Tells a value that may be a secret from one that a traceback or a command is no use without.

const SECRET_NAME = /TOKEN|SECRET|PASS|KEY|AUTH(?!OR(?!I))|CREDENTIAL|COOKIE|PRIVATE|DSN|(?<=_)PWD/i;
/** What shells, terminals and CI services set, and no one keeps a secret in. */
const PUBLIC_NAME =
  /^(_|(OLD)?PWD|HOME|\w*PATH|SHELL|TERM\w*|COLORTERM|LANG\w*|LC_\w+|USER(NAME)?|LOGNAME|HOST(NAME)?|TZ|(npm|NODE|XDG|RUNNER|GITHUB)_\w+)$/;

const SWITCH = /^(true|false|yes|no|on|off|none|\d{1,3})$/i;
const PATH = /^(~|\.{0,2})[/\\]|^[A-Za-z]:[/\\]/;
/** Random text has long runs of mixed characters, which no name of a folder, branch or mode has. */
const PLAIN_WORD = /^([A-Z]?[a-z]{0,14}|[A-Z]{1,14}|v?\d{1,5})$/;
const MOST_PLAIN_WORDS = 3;
const ORIGIN = /^https?:\/\/[\w.-]+(:\d+)?\/?$/;
const RANDOM_PART = /[A-Za-z0-9+]{20,}|=/;

/** The user information of a URL: a password, or a token in the user's place. */
export const USER_INFO = /(?<=[a-z0-9]:\/\/)[^\s/'"]{1,500}(?=@)/gi;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Whether a named value is to be hidden. One that is not plainly harmless is. */
export function isSecret(name: string, value: string): boolean {
  if (value === "" || SWITCH.test(value)) return false;
  if (value.search(USER_INFO) >= 0) return true;
  if (PATH.test(value) && !RANDOM_PART.test(value)) return false;
  if (isSecretName(name)) return true;
  if (PUBLIC_NAME.test(name)) return false;
  const words = value.split(/[-_./:,+ ]/);
  const isPlain = words.length <= MOST_PLAIN_WORDS && words.every((word) => PLAIN_WORD.test(word));
  return value.length >= 6 && !ORIGIN.test(value) && (!isPlain || isSecretName(value));
}

/** A secret as a runtime may print it: whole, escaped, a line at a time, or only the password of its URL. */
export function spellingsOf(value: string): string[] {
  const passwords = (value.match(USER_INFO) ?? []).flatMap((info) => [info, info.replace(/^[^:]*:/, "")]);
  const decoded = passwords.map((text) => new URLSearchParams(`=${text}`).get("") ?? "");
  return [...new Set([value, JSON.stringify(value).slice(1, -1), ...value.split("\n"), ...passwords, ...decoded])];
}
