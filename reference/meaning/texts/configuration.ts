import type { Kind, Module } from "../../manifest/index.ts";
import type { Schema } from "../../schema/index.ts";
import { derived, memoizeWeakly, type Path, type Values, valueAt } from "../../values/index.ts";
import { findSites, noSites, type Sites } from "./sites.ts";

/** Who wrote a value of a configuration, looking through every bare `self.<path>` that forwarded it. */
export interface Origin {
  readonly module: Module;
  /** Whether an expression produced it, or something above it. */
  readonly computed: boolean;
  /** It was read from a file. */
  readonly embedded?: boolean;
}

/** Some values with their texts found: as a resource writes them for the checker, and as evaluated for the kernel. */
export interface Configuration {
  readonly sites: Sites;
  valueAt(path: Path): unknown;
  originOf(path: Path): Origin;
  /** The resource that a reference names. One resource is always the same object. */
  referentAt?(path: Path): Configuration | undefined;
  /** The type of the accessor chain at a path. Only a checker knows it. */
  chainTypeAt?(path: Path): Schema | undefined;
}

/** Values that come from one origin, and hold no reference. */
export function plainConfiguration(values: unknown, sites: Sites, origin: Origin): Configuration {
  return { sites, valueAt: (path) => valueAt(values, path), originOf: () => origin };
}

const sitesUnder: (kind: Kind) => (values: Values) => Sites = derived(({ schema }) =>
  memoizeWeakly((values) => findSites([schema], values)),
);

export function sitesOf(kind: Kind | undefined, values: Values): Sites {
  return kind ? sitesUnder(kind)(values) : noSites();
}
