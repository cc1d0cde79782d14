// The one text that a typed frame has for each value (invocation contract §4.7). It shares no code with the reference,
// so that a mistake in one cannot stand on both sides of a verdict.

const LONGEST_DURATION_SECONDS = 315_576_000_000;
const FRACTION = String.raw`(?:\.\d{0,8}[1-9])?`;
const TIMESTAMP = new RegExp(String.raw`^(?!0000)(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)${FRACTION}Z$`);
const DURATION = new RegExp(String.raw`^(?!-0s)-?(0|[1-9]\d*)${FRACTION}s$`);
const URL_PARTS = /^[a-z][a-z\d+.-]*:(?:\/\/([^/?]*))?([^?]*)(?:\?(.*))?$/s;
const AUTHORITY = /^(?:([^:@]*)(?::([^@]*))?@)?(?:\[([^\]]*)\]|([^:]*))(?::([1-9]\d*))?$/;

function isInteger(text: string, truncate: (bits: number, value: bigint) => bigint): boolean {
  return /^-?\d+$/.test(text) && String(truncate(64, BigInt(text))) === text;
}

function isTimestamp(text: string): boolean {
  const seconds = TIMESTAMP.exec(text)?.[1];
  return seconds !== undefined && new Date(`${seconds}Z`).toJSON() === `${seconds}.000Z`;
}

/** What a part of a URL says, if it escapes exactly the bytes outside RFC 3986's unreserved set. */
function unescaped(part: string): string | undefined {
  const isEscaped = /^([\w.~-]|%[\dA-F]{2})*$/.test(part) && !/%(2[DE]|3\d|[46][1-9A-F]|[57][\dA]|5F|7E)/.test(part);
  try {
    return isEscaped ? decodeURIComponent(part) : undefined;
  } catch {
    return undefined;
  }
}

function isIpv6(host: string): boolean {
  return /^[\da-f:.]+$/i.test(host) && URL.canParse(`x://[${host}]`);
}

function isAuthority(authority: string): boolean {
  const [whole, user = "", password = "", address, name = "", port = "1"] = AUTHORITY.exec(authority) ?? [];
  const host = unescaped(name);
  const isHost = address === undefined ? host !== undefined && !isIpv6(host) : isIpv6(address);
  const isUser = [user, password].every((part) => unescaped(part) !== undefined);
  return whole !== undefined && isHost && isUser && Number(port) <= 65_535;
}

/** Pairs of a key and a value, sorted by key. */
function isQuery(query: string): boolean {
  let previous = "";
  for (const pair of query.split("&")) {
    const [key, value, ...excess] = pair.split("=").map(unescaped);
    if (key === undefined || value === undefined || excess.length > 0 || key <= previous) return false;
    previous = key;
  }
  return true;
}

function isUrl(text: string): boolean {
  const [, authority, path, query] = URL_PARTS.exec(text) ?? [];
  if (!path?.split("/").every((segment) => unescaped(segment)?.includes("/") === false)) return false;
  return (authority === undefined || isAuthority(authority)) && (query === undefined || isQuery(query));
}

const IS_CANONICAL: Readonly<Record<string, (text: string) => boolean>> = {
  int: (text) => isInteger(text, BigInt.asIntN),
  uint: (text) => isInteger(text, BigInt.asUintN),
  bytes: (text) => Buffer.from(text, "base64url").toString("base64url") === text,
  "google.protobuf.Timestamp": isTimestamp,
  "google.protobuf.Duration": (text) => Number(DURATION.exec(text)?.[1]) <= LONGEST_DURATION_SECONDS,
  "Telo.Url": isUrl,
};

/** Whether a frame of that tag may carry the payload. */
export function isCanonical(tag: string, payload: unknown): payload is string {
  return typeof payload === "string" && IS_CANONICAL[tag]?.(payload) === true;
}
