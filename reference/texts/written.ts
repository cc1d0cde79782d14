import { type Field, forwardedPath, type Import, lookUpKind, type Resource, targetOf } from "../manifest/index.ts";
import { type Configuration, isPending, type Origin, type Sites, sitesOf, typeOf } from "../meaning/index.ts";
import { fillDefaults, type Schema } from "../schema/index.ts";
import { derived, type Path, replaceAt, type Values, valueAt } from "../values/index.ts";

/** Where a value was written. With no field, nobody wrote it. */
export interface Source {
  readonly writer: WrittenConfiguration;
  readonly field: Field | undefined;
}

/** Which instance of a module some imports lead to: each isolated import makes its own. */
function routeThrough(start: string, imports: readonly Import[]): string {
  return imports.reduce(
    (route, { alias, module }) => (module?.isShared ? module.file.path : `${route}.${alias}`),
    start,
  );
}

const routesTo: (resource: Resource) => Map<string, WrittenConfiguration> = derived(() => new Map());

/** A configuration as far as the manifests tell it: a declaration, under the consumer that its forwards read. */
export class WrittenConfiguration implements Configuration {
  readonly resource: Resource;
  readonly values: Values;
  /** How many consumers lie above it. */
  readonly depth: number;
  readonly #consumer: WrittenConfiguration | undefined;
  readonly #route: string;
  readonly #parts = new Map<Resource, WrittenConfiguration>();

  private constructor(resource: Resource, route: string, consumer?: WrittenConfiguration) {
    this.resource = resource;
    this.depth = consumer ? consumer.depth + 1 : 0;
    this.#route = route;
    this.#consumer = consumer;
    let values: unknown = resource.isSupplied ? {} : resource.values;
    for (const field of consumer ? resource.layout.expressions : []) {
      const path = forwardedPath(field);
      if (consumer && path && path[0] !== "name") values = replaceAt(values, field.path, consumer.#forward(path));
    }
    this.values = fillDefaults(resource.kind?.schema ?? {}, values) as Values;
  }

  /** A declaration on its own, where a forward stands for anything. */
  static of(resource: Resource, route = ""): WrittenConfiguration {
    const written = routesTo(resource).get(route) ?? new WrittenConfiguration(resource, route);
    routesTo(resource).set(route, written);
    return written;
  }

  get sites(): Sites {
    return sitesOf(this.resource.isSupplied ? undefined : this.resource.kind, this.values);
  }

  /** A declaration of its kind's template body or `base:` mapping, with this as its `self`. */
  part(declaration: Resource): WrittenConfiguration {
    const { module, kindName } = this.resource;
    const route = routeThrough(this.#route, lookUpKind(module, kindName).through);
    const part = this.#parts.get(declaration) ?? new WrittenConfiguration(declaration, route, this);
    this.#parts.set(declaration, part);
    return part;
  }

  /** Clauses: texts.record.forwarded, texts.catalog.forward-not-computed. */
  sourceOf(path: Path): Source {
    const { field, rest } = this.resource.fieldCovering(path);
    const forwarded = field && forwardedPath(field);
    if (!forwarded || !this.#consumer || forwarded[0] === "name") return { writer: this, field };
    return this.#consumer.sourceOf([...forwarded, ...rest]);
  }

  valueAt(path: Path): unknown {
    return valueAt(this.values, path);
  }

  originOf(path: Path): Origin {
    const { writer, field } = this.sourceOf(path);
    const { module, kind } = writer.resource;
    if (field === undefined) return { module: kind?.moduleDeclaring(path[0]) ?? module, computed: false };
    return { module, computed: field.expression !== undefined && !forwardedPath(field) };
  }

  chainTypeAt(path: Path): Schema | undefined {
    const { field } = this.sourceOf(path);
    return field?.evaluation === "accessor" && field.expression?.chain ? typeOf(field).type : undefined;
  }

  referentAt(path: Path): WrittenConfiguration | undefined {
    const { writer, field } = this.sourceOf(path);
    const { found, through = [] } = field ? targetOf(field) : {};
    if (found === undefined) return undefined;
    if (found.definition && writer.#consumer) return writer.#consumer.part(found);
    return WrittenConfiguration.of(found, routeThrough(writer.#route, through));
  }

  /** What a forward hands on. Beneath a tag, that is as unknown as the tag. */
  #forward(path: Path): unknown {
    const reached = path.map((_, index) => valueAt(this.values, path.slice(0, index + 1)));
    return reached.find(isPending) ?? reached.at(-1);
  }
}
