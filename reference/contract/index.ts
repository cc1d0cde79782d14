export { AMBIENT_CODES } from "./ambient.ts";
export { type Bindable, bind, contractPassage } from "./binding.ts";
export { readPlainEncoded, refuseMisfit } from "./decoding.ts";
export { describeIssues, type IssueEntry, issueEntry, refusalEntry } from "./issues.ts";
export { tracePayload } from "./payloads.ts";
