import type { Variant } from "../variant.ts";

export const TEXTS: Variant[] = [];
