export { type Logger, LogScope } from "./logger.ts";
export { censorUrls, REDACTED } from "./redaction.ts";
export { CREDENTIAL_NAME, Scrubber } from "./scrubber.ts";
