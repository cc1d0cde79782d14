import { BASE_RULES } from "../base/rules/index.ts";
import { CONTRACT_RULES } from "../contract/rules/index.ts";
import { FUNCTION_RULES } from "../functions/rules/index.ts";
import { NEED_RULES } from "../needs/rules/index.ts";
import type { Rule } from "../rule.ts";
import { TEXT_RULES } from "../texts/rules/index.ts";

export const RULES: readonly Rule[] = [
  ...BASE_RULES,
  ...CONTRACT_RULES,
  ...FUNCTION_RULES,
  ...NEED_RULES,
  ...TEXT_RULES,
];
