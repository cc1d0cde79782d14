import { entriesOf } from "./containers.ts";
import { integerOf } from "./integers.ts";
import { BRAND, isWellFormed, kindOf } from "./kinds.ts";
import { isIpv6, readUrlMembers, type UrlMembers, UrlRefusal, writeUrl } from "./url-text.ts";

export const URL_MEMBERS: readonly string[] = ["scheme", "host", "port", "user", "password", "path", "query"];

/** A `Telo.Url`. Its own keys are exactly the members it has. `buildUrl` makes one from what nobody has checked. */
export class Url implements UrlMembers {
  declare readonly scheme: string;
  declare readonly host?: string;
  declare readonly port?: number;
  declare readonly user?: string;
  declare readonly password?: string;
  declare readonly path?: string;
  declare readonly query?: Readonly<Record<string, string>>;

  constructor(members: UrlMembers) {
    Object.assign(this, Object.fromEntries(Object.entries(members).filter(([, value]) => value !== undefined)));
    Object.freeze(this.query);
    Object.freeze(this);
  }

  get [BRAND](): string {
    return "Telo.Url";
  }

  toString(): string {
    return writeUrl(this);
  }
}

export type BuiltUrl =
  { readonly value: Url; readonly reason?: undefined } | { readonly value?: undefined; readonly reason: string };

/**
 * Builds a URL from its text, an object of its members or a branded value. The reason never quotes the source.
 * Clauses: contract.values.build.url-grammar.
 */
export function buildUrl(source: unknown): BuiltUrl {
  if (source instanceof Url) return { value: source };
  try {
    return { value: new Url(checkMembers(givenMembers(source))) };
  } catch (error) {
    if (error instanceof UrlRefusal) return { reason: error.message };
    throw error;
  }
}

export function readUrl(text: string): Url | undefined {
  return buildUrl(text).value;
}

/** The members as CEL reads them: the port is an int. */
export function urlMembers(url: Url): Record<string, unknown> {
  return url.port === undefined ? { ...url } : { ...url, port: BigInt(url.port) };
}

function givenMembers(source: unknown): Readonly<Record<string, unknown>> {
  if (typeof source === "string") return readUrlMembers(source);
  const kind = kindOf(source);
  if (kind === "url") return source as Record<string, unknown>;
  if (kind !== "object" && kind !== "map") throw new UrlRefusal("it is neither text nor an object of members");
  const entries = entriesOf(source);
  if (entries.every(([name]) => URL_MEMBERS.includes(name as string))) return Object.fromEntries(entries);
  throw new UrlRefusal(`it has a member other than ${URL_MEMBERS.join(", ")}`);
}

function checkMembers(members: Readonly<Record<string, unknown>>): UrlMembers {
  const [scheme, host, user, password, path] = ["scheme", "host", "user", "password", "path"].map((name) =>
    members[name] === undefined ? undefined : checkText(members[name], name),
  );
  const port = members.port === undefined ? undefined : checkPort(members.port);
  if (scheme === undefined) throw new UrlRefusal("it has no scheme");
  if (!/^[a-z][a-z0-9+.-]*$/i.test(scheme)) throw new UrlRefusal("its scheme is not one that RFC 3986 allows");
  if (password !== undefined && user === undefined) throw new UrlRefusal("it has a password but no user");
  if (host?.includes(":") && !isIpv6(host)) throw new UrlRefusal("its host holds a colon, and is not an IPv6 address");
  if (host === undefined) {
    if (user !== undefined || port !== undefined) throw new UrlRefusal("it has a user or a port but no host");
    if (path?.startsWith("//")) throw new UrlRefusal("its path starts with '//' although it has no host");
  } else if (path && !path.startsWith("/")) {
    throw new UrlRefusal("its path does not start with '/' although it has a host");
  }
  const query = members.query === undefined ? undefined : checkQuery(members.query);
  return { scheme: scheme.toLowerCase(), host, port, user, password, path: path || undefined, query };
}

function checkText(value: unknown, member: string): string {
  if (typeof value === "string" && isWellFormed(value)) return value;
  throw new UrlRefusal(`its ${member} is not text`);
}

function checkPort(value: unknown): number {
  const port = integerOf(value);
  if (port !== undefined && port >= 1n && port <= 65_535n) return Number(port);
  throw new UrlRefusal("its port is not an integer from 1 to 65535");
}

function checkQuery(value: unknown): Record<string, string> | undefined {
  if (kindOf(value) !== "object" && kindOf(value) !== "map") throw new UrlRefusal("its query is not a map");
  const pairs = entriesOf(value).map(([key, text]) => [checkText(key, "query key"), checkText(text, "query value")]);
  if (pairs.some(([key]) => key === "")) throw new UrlRefusal("its query has an empty key");
  return pairs.length === 0 ? undefined : Object.fromEntries(pairs);
}
