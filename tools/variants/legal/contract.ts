import type { Variant } from "../variant.ts";

export const CONTRACT: Variant[] = [];
