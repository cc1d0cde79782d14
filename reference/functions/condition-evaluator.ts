import { type Calls, type Expression, evaluate } from "../cel/index.ts";
import {
  accessorBinding,
  forwardedPath,
  isTagged,
  lookUpResource,
  type Module,
  Reference,
  type Resource,
} from "../manifest/index.ts";
import { bodyOf, type Configuration, signatureOf } from "../meaning/index.ts";
import type { TextFault } from "../rule.ts";
import { normalizeScalars } from "../schema/index.ts";
import { textFaults, valuesFaults } from "../texts/index.ts";
import { mapChildren, memoizeWeakly, recordOf, replaceAt, type Values } from "../values/index.ts";
import { bodyCode } from "./body-code.ts";
import { BoundFunction } from "./bound-function.ts";
import type { DeclaredCondition } from "./conditions.ts";
import { CallStack } from "./limits.ts";

/** Decides conditions before anything runs. A body sees only its parameters, so it needs no application. */
export class ConditionEvaluator {
  readonly #stack = new CallStack();
  #hasReadUnknown = false;

  /** A resource as a condition reads it. */
  readonly subjectOf: (resource: Resource) => unknown = memoizeWeakly(
    ({ kind, kindName, metadata, values, fields }) => {
      let read = normalizeScalars(kind?.schema ?? {}, values);
      for (const field of fields) {
        const { evaluation, parent, path, value, expression } = field;
        if (evaluation === "accessor" && parent?.evaluation !== "accessor" && !forwardedPath(field)) {
          read = replaceAt(read, path, accessorBinding(value, expression));
        }
      }
      return this.#watched({ kind: kindName, metadata, ...recordOf(read) });
    },
  );

  /**
   * Whether a condition holds. One that reads a value that is not known yet is not judged, and so holds.
   * Clauses: functions.determinism.rule-follows-body.
   */
  holds({ kind, condition }: DeclaredCondition, roots: () => Values): boolean {
    this.#hasReadUnknown = false;
    try {
      const verdict = evaluate(condition as Expression, roots(), this.#callsIn(kind.module));
      if (typeof verdict !== "boolean") throw new Error("its result is not a bool");
      return verdict || this.#hasReadUnknown;
    } catch (error) {
      if (this.#hasReadUnknown) return true;
      throw error;
    }
  }

  #callsIn(module: Module): Calls {
    return ({ name }, args) => {
      const { found } = lookUpResource(module, name);
      const callee = found && this.#functionOf(found);
      if (callee === undefined) throw new Error(`${name} cannot be evaluated before the application runs`);
      return callee.apply(args, name, module.lang);
    };
  }

  readonly #functionOf: (resource: Resource) => BoundFunction | undefined = memoizeWeakly((resource) => {
    const [body, signature, { module, label }] = [bodyOf(resource), signatureOf(resource), resource];
    const judgeTexts = (args: Configuration): TextFault[] => [...textFaults(args), ...valuesFaults(args)];
    const setting = { module, stack: this.#stack, judgeTexts };
    return body && signature && new BoundFunction(label, signature, bodyCode(body, this.#callsIn(module)), setting);
  });

  /** A copy in which each value that only creation will produce tells when it is read. */
  #watched(value: unknown): unknown {
    if (value instanceof Reference) return { name: value.target };
    const copy = mapChildren(value, (child) => this.#watched(child));
    if (copy === value) return value;
    for (const [key, child] of Object.entries(copy as object)) {
      if (isTagged(child)) Object.defineProperty(copy, key, { get: this.#readUnknown });
    }
    return copy;
  }

  readonly #readUnknown = (): null => {
    this.#hasReadUnknown = true;
    return null;
  };
}
