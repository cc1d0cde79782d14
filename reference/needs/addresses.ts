import type { Resource } from "../manifest/index.ts";
import { readUrl, recordOf, TeloError, textOf, Url, type Values } from "../values/index.ts";
import { isRootSupplied, needTypeOf } from "./need.ts";
import type { Provision } from "./provision.ts";

export function isAddress(need: Resource): boolean {
  const type = needTypeOf(need);
  return type?.isBuiltIn === true && isRootSupplied(type);
}

export function isPublicUrl(need: Resource): boolean {
  return isAddress(need) && need.kind?.name === "PublicUrl";
}

export function addressParameters(need: Resource): Values {
  return recordOf(need.values.parameters);
}

/** The key of the application's `ports:` that an address is served on. */
export function portNameOf(need: Resource): string | undefined {
  return isAddress(need) ? textOf(addressParameters(need).port) : undefined;
}

/** The host or the pattern of hosts that an address answers, and the port at which a client reaches it. */
function reachedAt({ url, pattern }: Values): { host: string; port: number } {
  // A wildcard is a legal part of a URL's host.
  const { scheme, host = String(pattern), port } = (url instanceof Url ? url : readUrl(String(pattern))) ?? {};
  return { host: host.toLowerCase(), port: Number(port ?? (scheme === "https" ? 443 : 80)) };
}

/**
 * Refuses two addresses that one server, or one client, could not tell apart.
 * Clauses: needs.address.collision.
 */
export function addressCollisions(provisions: Iterable<Provision>): TeloError[] {
  const claimants = new Map<string, string>();
  const collisions: TeloError[] = [];
  for (const { outermost, fields } of provisions) {
    if (outermost === undefined || fields === null || !isAddress(outermost.need)) continue;
    const { host, port } = reachedAt(fields);
    const claims = [`${host} served on ${portNameOf(outermost.need)}`, `${host} reached on ${port}`];
    const first = claims.map((claim) => claimants.get(claim)).find((path) => path !== undefined);
    for (const claim of claims) claimants.set(claim, outermost.path);
    const message = `the addresses '${first}' and '${outermost.path}' have the same host, so no request can tell them apart`;
    if (first !== undefined) collisions.push(new TeloError("ERR_NEED_PUBLIC_URL_COLLISION", message));
  }
  return collisions;
}
