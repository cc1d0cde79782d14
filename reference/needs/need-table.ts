import { ownTwin } from "../rule.ts";

/**
 * What the rules of the need table share: an importer's check reports them at the import, and the kernel refuses them
 * at load, whatever their subject.
 * Clauses: needs.defect.reported-once, needs.defect.refused-at-load, needs.defect.table-extent, needs.defect.twin-codes.
 */
export const NEED_TABLE = { twin: ownTwin, raised: "at-load", inImports: "at-import" } as const;
