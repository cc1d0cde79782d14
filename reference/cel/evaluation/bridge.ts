import type { CelInput, CelValue } from "@bufbuild/cel";
import { Duration, memoizeWeakly, plainText, Timestamp, Uint } from "../../values/index.ts";
import {
  canonical,
  engineLibrary,
  type Optional,
  presentEntries,
  type TypeValue,
  typeNameOf,
} from "../common/index.ts";
import { Thrown } from "./failures.ts";

const TIMESTAMP_MESSAGE = "google.protobuf.Timestamp";
const DURATION_MESSAGE = "google.protobuf.Duration";

/** Carries values into the engine, and back. */
export class Bridge {
  /** What our code has thrown in the evaluation under way. */
  thrown = new Thrown();
  readonly #library = engineLibrary();
  /** What each engine value that we made stands for, so that a value comes back as the very object that went in. */
  readonly #originals = new WeakMap<object, unknown>();
  #instances = 0;
  readonly #numberOf: (instance: object) => number = memoizeWeakly(() => this.#instances++);

  /** A value as the engine holds it. A container's contents are converted only if the engine looks inside. */
  readonly toEngine = (value: unknown): CelInput => {
    if (value === undefined || value === null) return null;
    if (typeof value !== "object" && typeof value !== "function") return value as CelInput;
    const converted = this.#convert(value);
    this.#originals.set(converted, value);
    return converted as CelInput;
  };

  #convert(value: object): object {
    const { celList, celMap, celUint, objectType } = this.#library;
    const { toEngine } = this;
    const type = typeNameOf(value);
    switch (type) {
      case "bytes":
        return value;
      case "uint":
        return celUint((value as Uint).value);
      case "timestamp":
      case "duration": {
        const { seconds, nanos } = canonical(value) as Timestamp;
        return { $typeName: type === "duration" ? DURATION_MESSAGE : TIMESTAMP_MESSAGE, seconds, nanos };
      }
      case "list":
        return celList(this.#lazily(() => Array.from(value as unknown[], toEngine)));
      case "map":
        return celMap(
          this.#lazily(
            () => new Map(presentEntries(value).map(([key, member]) => [toEngine(key) as string, toEngine(member)])),
          ),
        );
      case "optional": {
        const held = (value as Optional).value;
        return celMap(new Map([["@optional", celList(held === undefined ? [] : [toEngine(held)])]]));
      }
      // The engine refuses class instances. It compares types by name and can do nothing else with them.
      case "type":
        return objectType(`type ${(value as TypeValue).name}`);
      case "url":
        return objectType(`url ${plainText(value)}`);
      default:
        return objectType(`instance ${this.#numberOf(value)}`);
    }
  }

  #lazily<Container extends object>(load: () => Container): Container {
    let loaded: Container | undefined;
    return new Proxy({} as Container, {
      get: (_, key) => {
        loaded ??= this.thrown.guard(load);
        const member: unknown = Reflect.get(loaded, key);
        return typeof member === "function" ? member.bind(loaded) : member;
      },
    });
  }

  readonly fromEngine = (value: CelValue): unknown => {
    if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
    if (!this.#originals.has(value)) this.#originals.set(value, this.#computed(value));
    return this.#originals.get(value);
  };

  /** What the engine's operators produce: a sum of lists, a uint, a timestamp or a duration. */
  #computed(value: CelValue): unknown {
    const { isCelList, isCelUint } = this.#library;
    if (isCelList(value)) return Array.from(value, this.fromEngine);
    if (isCelUint(value)) return new Uint(value.value);
    const { $typeName, seconds, nanos } = (value as unknown as { message: TimeMessage }).message;
    return $typeName === TIMESTAMP_MESSAGE ? new Timestamp(seconds, nanos) : new Duration(seconds, nanos);
  }
}

interface TimeMessage {
  readonly $typeName: string;
  readonly seconds: bigint;
  readonly nanos: number;
}
