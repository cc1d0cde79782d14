import { CAPABILITIES } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";

interface Target {
  readonly capabilities: readonly string[];
  readonly misplaced: string;
  /** The targets that cannot stand beside it. */
  readonly rivals: readonly string[];
  readonly conflict: string;
}

const TARGETS: Readonly<Record<string, Target>> = {
  mount: {
    capabilities: ["Telo.Mount"],
    misplaced: "MOUNT_ON_NON_MOUNT",
    rivals: ["invoke", "provide", "run", "targets"],
    conflict: "MOUNT_DISPATCHER_CONFLICT",
  },
  provide: {
    capabilities: ["Telo.Provider"],
    misplaced: "PROVIDE_ON_NON_PROVIDER",
    rivals: ["invoke", "run", "targets"],
    conflict: "PROVIDE_DISPATCHER_CONFLICT",
  },
  targets: {
    capabilities: ["Telo.Runnable", "Telo.Service"],
    misplaced: "TEMPLATE_TARGETS_CAPABILITY",
    rivals: ["run"],
    conflict: "TEMPLATE_TARGETS_WITH_RUN",
  },
};

/** A template names the target that its capability calls for, and no rival. Base language: template bodies. */
export const targetsSuitTheCapability: Rule = {
  clauses: ["contract.base.template-references"],
  code: "PROVIDE_ON_NON_PROVIDER",
  of: "kind",
  *check(kind) {
    const { document, form, name, capability = "" } = kind;
    if (form !== "definition" || capability === "Telo.Callable") return;
    for (const [key, { capabilities, misplaced, rivals, conflict }] of Object.entries(TARGETS)) {
      if (!(key in document)) continue;
      const [place, rival] = [kind.at(key), rivals.find((one) => one in document)];
      if (rival) yield { place, code: conflict, message: `'${name}' cannot have both '${key}' and '${rival}'` };
      else if (CAPABILITIES.includes(capability) && !capabilities.includes(capability)) {
        const message = `'${key}' is for a ${capabilities.join(" or ")}, and '${name}' is a ${capability}`;
        yield { place, code: misplaced, message };
      }
    }
  },
};
