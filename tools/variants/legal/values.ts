import type { Variant } from "../variant.ts";

export const VALUES: Variant[] = [];
