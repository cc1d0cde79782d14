// The build replaces this module with ajv's standalone code for the same validator.
import { Ajv, type ValidateFunction } from "ajv";
import type { Report } from "../../reporters/index.ts";
import schema from "../../reporters/report.schema.json" with { type: "json" };

export const ajv = new Ajv({
  meta: false,
  validateSchema: false,
  code: { source: true, esm: true },
  schemas: { Report: schema },
});

export const validateReport = ajv.getSchema("Report") as ValidateFunction<Report>;
