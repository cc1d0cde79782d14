import { setOwn } from "./kinds.ts";

/** The members of a URL, all unescaped. An absent one is not a key at all. */
export interface UrlMembers {
  readonly scheme: string;
  readonly host?: string;
  readonly port?: number;
  readonly user?: string;
  readonly password?: string;
  readonly path?: string;
  readonly query?: Readonly<Record<string, string>>;
}

/** Why text or members make no URL. The message never quotes them, since they may hold a credential. */
export class UrlRefusal extends Error {}

const PARTS = /^([A-Za-z][A-Za-z0-9+.-]*):(?:\/\/([^/?]*))?([^?]*)(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]*)\]|([^:]*))(?::(.*))?$/s;
const NOT_IN_HOST = /[^\w.~!$&'()*+,;=%-]/;
const NOT_IN_USER_INFO = /[^\w.~!$&'()*+,;=%:-]/;
const NOT_IN_PATH_OR_QUERY = /[^\w.~!$&'()*+,;=%:@/?-]/;

/** Splits text by the grammar of RFC 3986, which is stricter than the WHATWG one. */
export function readUrlMembers(text: string): Record<string, unknown> {
  if (text.includes("#")) throw new UrlRefusal("it has a fragment ('#'), which must be written %23 inside a member");
  const [, scheme, authority, path = "", query] = PARTS.exec(text) ?? [];
  if (scheme === undefined) throw new UrlRefusal("it does not start with a scheme");
  return {
    scheme,
    ...(authority === undefined ? {} : readAuthority(authority)),
    path: readComponent(path, "path", NOT_IN_PATH_OR_QUERY),
    query: query ? readQuery(query) : undefined,
  };
}

function readAuthority(authority: string): Record<string, unknown> {
  const at = authority.lastIndexOf("@");
  const [user, password] = at < 0 ? [] : splitOnce(authority.slice(0, at), ":");
  const [, address, name = "", port] = HOST_AND_PORT.exec(authority.slice(at + 1)) ?? [];
  if (address !== undefined && !isIpv6(address)) throw new UrlRefusal("its bracketed host is not an IPv6 address");
  if (port && !/^\d+$/.test(port)) throw new UrlRefusal("its port is not a number");
  return {
    host: address ?? readComponent(name, "host", NOT_IN_HOST),
    port: port ? Number(port) : undefined,
    user: user && readComponent(user, "user", NOT_IN_USER_INFO),
    password: password && readComponent(password, "password", NOT_IN_USER_INFO),
  };
}

function readQuery(text: string): Record<string, string> {
  const query: Record<string, string> = {};
  for (const pair of text.split("&").filter(Boolean)) {
    const [escapedKey, value = ""] = splitOnce(pair, "=");
    const key = readComponent(escapedKey, "query", NOT_IN_PATH_OR_QUERY);
    if (Object.hasOwn(query, key)) throw new UrlRefusal("its query repeats a key");
    setOwn(query, key, readComponent(value, "query", NOT_IN_PATH_OR_QUERY));
  }
  return query;
}

function splitOnce(text: string, separator: string): [string, string?] {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}

function readComponent(text: string, member: string, forbidden: RegExp): string {
  if (forbidden.test(text)) throw new UrlRefusal(`its ${member} holds a character that must be percent-encoded`);
  try {
    return decodeURIComponent(text);
  } catch {
    throw new UrlRefusal(`its ${member} holds an escape that is malformed or not UTF-8`);
  }
}

export function isIpv6(host: string): boolean {
  return host.includes(":") && /^[\da-f:.]+$/i.test(host) && URL.canParse(`x://[${host}]`);
}

/** The canonical text: query keys sorted, and every byte outside RFC 3986's unreserved set escaped. */
export function writeUrl({ scheme, host, port, user, password, path = "", query }: UrlMembers): string {
  let text = `${scheme}:`;
  if (host !== undefined) {
    text += "//";
    if (user !== undefined) text += `${escaped(user)}${password === undefined ? "" : `:${escaped(password)}`}@`;
    text += isIpv6(host) ? `[${host}]` : escaped(host);
    if (port !== undefined) text += `:${port}`;
  }
  text += path.split("/").map(escaped).join("/");
  if (query === undefined) return text;
  const pairs = Object.entries(query).sort(([left], [right]) => (left < right ? -1 : 1));
  return `${text}?${pairs.map((pair) => pair.map(escaped).join("=")).join("&")}`;
}

function escaped(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
