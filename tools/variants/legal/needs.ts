import type { Variant } from "../variant.ts";

export const NEEDS: Variant[] = [];
