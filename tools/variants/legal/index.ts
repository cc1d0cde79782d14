// Runtimes that obey the four documents, and take the other side of a reading or of a point that nothing states.
import type { Variant } from "../variant.ts";
import { CONTRACT } from "./contract.ts";
import { FUNCTIONS } from "./functions.ts";
import { GENERAL } from "./general.ts";
import { NEEDS } from "./needs.ts";
import { TEXTS } from "./texts.ts";
import { TYPED } from "./typed.ts";
import { VALUES } from "./values.ts";

export const LEGAL_VARIANTS: readonly Variant[] = [GENERAL, CONTRACT, TYPED, VALUES, FUNCTIONS, NEEDS, TEXTS].flat();
