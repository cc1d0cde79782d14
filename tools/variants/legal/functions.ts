import type { Variant } from "../variant.ts";

export const FUNCTIONS: Variant[] = [];
