import type { Variant } from "../variant.ts";

export const TYPED: Variant[] = [];
