import type { Row } from "../row.ts";
import { CHECK_ROWS } from "./check.ts";
import { COMMAND_ROWS } from "./commands.ts";
import { EXEC_ROWS } from "./exec.ts";
import { REPORT_ROWS } from "./reports.ts";
import { SUITE_ROWS } from "./suite.ts";

const GROUPS = ["suite", "case", "check", "exec", "call", "scale", "command", "merge"];
const groupOf = ({ id }: Row): number => GROUPS.findIndex((group) => id.startsWith(`${group}/`));

export const ROWS: readonly Row[] = [SUITE_ROWS, CHECK_ROWS, EXEC_ROWS, REPORT_ROWS, COMMAND_ROWS]
  .flat()
  .sort((left, right) => groupOf(left) - groupOf(right));
