import { readFileSync } from "node:fs";
import { REPORT_FORMAT, type Report } from "../../reporters/index.ts";
import { UsageError } from "../usage-error.ts";
import { validateReport } from "./validators.ts";

/** A report nests five deep. Parsing a file of nothing but brackets takes fifty times its size in memory. */
const MAX_DEPTH = 100;

function readJson(file: string): unknown {
  try {
    const text = new TextDecoder().decode(readFileSync(file));
    if (text.trim() === "") throw new Error("the file is empty");
    checkDepth(text);
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file}: cannot be read as JSON: ${(error as Error).message}`);
  }
}

function checkDepth(text: string): void {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) {
      throw new Error(`it nests more than ${MAX_DEPTH} deep`);
    }
  }
}

/** A report that the `json` reporter wrote. */
export function readReport(file: string): Report {
  const report = readJson(file);
  const { format } = Object(report);
  if (Number.isInteger(format) && format > REPORT_FORMAT) {
    throw new UsageError(
      `${file}: a report of format ${format}, which is newer than this telo-conform reads (${REPORT_FORMAT}); upgrade telo-conform`,
    );
  }
  if (validateReport(report)) return report;
  const error = validateReport.errors?.[0];
  throw new UsageError(
    `${file}: not a telo-conform report of format ${REPORT_FORMAT}: ${error?.instancePath || "it"} ${error?.message}`,
  );
}
