import type { Instance } from "../state/index.ts";

/** A hidden member: the entry points that an object had when a controller first returned it, before any binding. */
const UNBOUND = Symbol("unbound");

/** Another face for an instance, whose members can be replaced without touching it. Its methods keep their `this`. */
export function facadeOf(instance: Instance, replaced: Instance): Instance {
  return new Proxy(replaced, {
    get(own, key): unknown {
      const member: unknown = Reflect.get(Object.hasOwn(own, key) ? own : instance, key);
      return typeof member === "function" ? member.bind(instance) : member;
    },
    has: (own, key) => key in own || key in instance,
    getPrototypeOf: () => Object.getPrototypeOf(instance),
  });
}

/**
 * What a controller created, in a form to which one resource's contract can be bound. That is the object itself,
 * unless it cannot be changed or is already another resource's.
 */
export function ownInstance(created: Instance, creator: object): Instance {
  const earlier = Object.getOwnPropertyDescriptor(created, UNBOUND)?.value;
  if (earlier) return facadeOf(created, earlier.creator === creator ? { ...earlier.entryPoints } : {});
  if (!Object.isExtensible(created)) return facadeOf(created, {});
  const entryPoints = { invoke: created.invoke, provide: created.provide };
  return Object.defineProperty(created, UNBOUND, { value: { creator, entryPoints } });
}
