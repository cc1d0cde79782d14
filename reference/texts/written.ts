import {
  declarationsOf,
  type Field,
  forwardedPath,
  type Import,
  isOwnName,
  lookUpKind,
  type Module,
  type Resource,
  targetOf,
} from "../manifest/index.ts";
import { type Configuration, isPending, type Origin, type Sites, sitesOf, typeOf } from "../meaning/index.ts";
import { fillDefaults, type Schema } from "../schema/index.ts";
import { derived, type Path, replaceAt, type Values, valueAt } from "../values/index.ts";

/** Where a value was written. With no field, nobody wrote it. */
export interface Source {
  readonly writer: WrittenConfiguration;
  readonly field: Field | undefined;
  /** Where in the writer's values it is, or would be. */
  readonly path: Path;
}

/** One instance of a module, as the imports from some entry lead to it. Each isolated import makes its own. */
class Route {
  /** The import that made it, and the instance that wrote that. */
  readonly from: { readonly entry: Import; readonly importer: Route } | undefined;
  readonly configurations = new Map<Resource, WrittenConfiguration>();
  readonly #next = new Map<Import | Module, Route>();

  constructor(from?: Route["from"]) {
    this.from = from;
  }

  get #root(): Route {
    return this.from ? this.from.importer.#root : this;
  }

  through([entry, ...rest]: readonly Import[]): Route {
    if (entry === undefined) return this;
    const [owner, key] = entry.module?.isShared ? [this.#root, entry.module] : [this, entry];
    const route = owner.#next.get(key) ?? new Route({ entry, importer: this });
    owner.#next.set(key, route);
    return route.through(rest);
  }
}

const routeFrom: (entry: Module) => Route = derived(() => new Route());

/** A configuration as far as the manifests tell it: a declaration, under the consumer that its forwards read. */
export class WrittenConfiguration implements Configuration {
  readonly resource: Resource;
  readonly values: Values;
  /** How many consumers lie above it. */
  readonly depth: number;
  readonly #consumer: WrittenConfiguration | undefined;
  readonly #route: Route;
  readonly #parts = new Map<Resource, WrittenConfiguration>();

  private constructor(resource: Resource, route: Route, consumer?: WrittenConfiguration) {
    this.resource = resource;
    this.depth = consumer ? consumer.depth + 1 : 0;
    this.#route = route;
    this.#consumer = consumer;
    let values: unknown = resource.isSupplied ? {} : resource.values;
    for (const field of consumer ? resource.layout.expressions : []) {
      const path = forwardedPath(field);
      if (consumer && path && !isOwnName(path, consumer.values))
        values = replaceAt(values, field.path, consumer.#forward(path));
    }
    this.values = fillDefaults(resource.kind?.schema ?? {}, values) as Values;
  }

  /** A declaration on its own, where a forward stands for anything. */
  static of(resource: Resource, route: Route = routeFrom(resource.module)): WrittenConfiguration {
    const written = route.configurations.get(resource) ?? new WrittenConfiguration(resource, route);
    route.configurations.set(resource, written);
    return written;
  }

  /** For an import, each declaration of its library, whose resource inputs are then what it supplies. */
  get imported(): WrittenConfiguration[] {
    const entry = this.resource.module.imports.get(this.resource.name);
    if (entry?.resource !== this.resource || entry.module === undefined) return [];
    const route = this.#route.through([entry]);
    const own = declarationsOf(entry.module).filter(({ definition }) => definition === undefined);
    return own.map((declaration) => WrittenConfiguration.of(declaration, route));
  }

  get sites(): Sites {
    return sitesOf(this.resource.isSupplied ? undefined : this.resource.kind, this.values);
  }

  /** A declaration of its kind's template body or `base:` mapping, with this as its `self`. */
  part(declaration: Resource): WrittenConfiguration {
    const { module, kindName } = this.resource;
    const route = this.#route.through(lookUpKind(module, kindName).through);
    const part = this.#parts.get(declaration) ?? new WrittenConfiguration(declaration, route, this);
    this.#parts.set(declaration, part);
    return part;
  }

  /** Clauses: texts.record.forwarded, texts.catalog.forward-not-computed. */
  sourceOf(path: Path): Source {
    const { field, rest } = this.resource.fieldCovering(path);
    const forwarded = field && forwardedPath(field);
    if (!forwarded || !this.#consumer || isOwnName(forwarded, this.#consumer.values))
      return { writer: this, field, path };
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
    const route = writer.#route.through(through);
    const { entry, importer } = (found.home === "input" && route.from) || {};
    const supplied = entry && WrittenConfiguration.of(entry.resource, importer).referentAt(["resources", found.name]);
    return supplied ?? WrittenConfiguration.of(found, route);
  }

  /** What a forward hands on. Beneath a tag, that is as unknown as the tag. */
  #forward(path: Path): unknown {
    const reached = path.map((_, index) => valueAt(this.values, path.slice(0, index + 1)));
    return reached.find(isPending) ?? reached.at(-1);
  }
}
