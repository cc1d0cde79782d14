export { type Bindable, bind, type Contracts, contractPassage } from "./binding.ts";
export { readPlainEncoded, refuseMisfit } from "./decoding.ts";
export { describeIssues, type IssueEntry, issueEntry, refusalEntry } from "./issues.ts";
export { sensitiveParts, tracePayload } from "./payloads.ts";
export { AMBIENT_CODES } from "./throws.ts";
