import type { SourceRange } from "../syntax/tree.ts";

export type IssueCode =
  | "CEL_SYNTAX_ERROR"
  | "CEL_UNKNOWN_IDENTIFIER"
  | "CEL_UNKNOWN_FIELD"
  | "CEL_UNKNOWN_FUNCTION"
  | "CEL_WRONG_CALL_FORM"
  | "CEL_INVALID_ARGUMENT"
  | "CEL_NULLABLE_ACCESS"
  | "CEL_TYPE_ERROR"
  | "BINDING_NAME_RESERVED"
  | "INTERPOLATION_HOLE_NOT_CONVERTIBLE";

export interface ExpressionIssue {
  readonly code: IssueCode;
  readonly message: string;
  readonly offset: number;
  readonly length: number;
  /** The name that was probably meant. The message does not repeat it. */
  readonly suggestion?: string;
}

/** Records an issue, and gives the type to go on with: dyn, so that one mistake causes no second issue. */
export type Report = (
  code: IssueCode,
  message: string,
  place: SourceRange,
  suggestion?: string,
) => Record<string, never>;

export function issueCollector(): { issues: ExpressionIssue[]; report: Report } {
  const issues: ExpressionIssue[] = [];
  const said = new Set<string>();
  const report: Report = (code, message, { start, end }, suggestion) => {
    // A name that is misspelt or unguarded twice is one mistake; two bad operations are two.
    const mistake = /UNKNOWN|NULLABLE/.test(code) ? message : `${start} ${message}`;
    if (!said.has(mistake))
      issues.push({ code, message, offset: start, length: end - start, ...(suggestion && { suggestion }) });
    said.add(mistake);
    return {};
  };
  return { issues, report };
}
