// The build replaces this module with ajv's standalone code for the same validators.
import { Ajv, type ValidateFunction } from "ajv";
import CaseFile from "./case.schema.json" with { type: "json" };
import ClauseFile from "./clause.schema.json" with { type: "json" };
import FingerprintFile from "./fingerprints.schema.json" with { type: "json" };
import type * as written from "./written.ts";

export const ajv = new Ajv({
  strict: false,
  meta: false,
  validateSchema: false,
  allErrors: true,
  verbose: true,
  code: { source: true, esm: true },
  schemas: { CaseFile, ClauseFile, FingerprintFile },
});

export const validateCaseFile = ajv.getSchema("CaseFile") as ValidateFunction<written.CaseFile>;
export const validateClauseFile = ajv.getSchema("ClauseFile") as ValidateFunction<written.ClauseFile>;
export const validateFingerprintFile = ajv.getSchema("FingerprintFile") as ValidateFunction<written.FingerprintFile>;
