export { type Adapter, PROTOCOL_VERSION } from "./adapter.ts";
export {
  CAPABILITIES,
  type Capability,
  capabilitiesOf,
  EVERY_CAPABILITY,
  isCapability,
  isPartOfStart,
  START_CORE,
} from "./capabilities.ts";
export { LineSplitter, MAX_LINE_BYTES } from "./lines.ts";
export { excerpt, isTooDeep, ProtocolError, readHello, readReply } from "./messages.ts";
export { answer, serveAdapter } from "./serve.ts";
export type * from "./types.ts";
