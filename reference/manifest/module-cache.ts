import { dirname, join, resolve } from "node:path";
import compare from "semver/functions/compare.js";
import major from "semver/functions/major.js";
import { crypto } from "../cel/index.ts";
import { textOf, valueAt } from "../values/index.ts";
import { type Files, manifestAt } from "./files.ts";
import type { ImportTarget, Module } from "./module.ts";
import { isVersion } from "./version-range.ts";

const WORKSPACE_MARKER = "telo-workspace.yaml";
const OCI = /^oci:\/\/([^/@]+\/[^@]+)(?:@(.+))?$/;

export function isRemote(source: string): boolean {
  return /^(oci|https?):\/\//.test(source);
}

/** Where a cache keeps the module at an address, if the address tells. */
function cacheKey(address: string): string[] | undefined {
  const [, repository, tag = "latest"] = OCI.exec(address) ?? [];
  if (repository !== undefined) return ["oci", ...`${repository}/${tag}`.split(/[/\\]/)];
  const url = address.startsWith("http") && URL.canParse(address) ? new URL(address) : undefined;
  // Telo keys a URL that has a query by a hash which it does not document.
  return url?.search === "" ? ["url", url.host, ...url.pathname.split("/")] : undefined;
}

function pinOf(bytes: Uint8Array): string {
  return `sha256-${crypto().createHash("sha256").update(bytes).digest("base64url")}`;
}

function workspaceAbove(folder: string, files: Files): string | undefined {
  if (files.typeOf(join(folder, WORKSPACE_MARKER)) === "file") return folder;
  return dirname(folder) === folder ? undefined : workspaceAbove(dirname(folder), files);
}

function versionOf(module: Module | undefined): string | undefined {
  const version = textOf(valueAt(module?.document, ["metadata", "version"]));
  return version !== undefined && isVersion(version) ? version : undefined;
}

/** The remote modules of one program, as `telo install` left them on disk. Nothing is ever fetched. */
export class ModuleCache {
  /** Whether some module has been met in two versions. */
  hasSkew = false;
  readonly #folder: string;
  readonly #files: Files;
  #root: string | undefined;
  /** The highest version met so far of each module, by its address less the version. */
  readonly #highest = new Map<string, { version: string; path: string }>();

  /** `folder` holds the program's entry. */
  constructor(folder: string, files: Files, root?: string) {
    this.#folder = folder;
    this.#files = files;
    this.#root = root;
  }

  /** What a remote import comes to. As in Telo, all the importers of a module get its highest version. */
  follow(source: string, integrity: unknown, enter: (path: string) => ImportTarget): ImportTarget {
    const [address = "", fragment] = source.split(/#(.*)/s);
    const path = this.#find(address);
    if (path === undefined) return { problem: "remote" };
    const pins = [fragment, textOf(integrity)].filter(Boolean);
    const actual = pins.length > 0 ? pinOf(this.#files.bytes(path)) : undefined;
    if (pins.some((pin) => pin !== actual)) return { problem: "pin", detail: `${path} hashes to ${actual}` };

    const target = enter(path);
    const version = versionOf(target.module);
    if (version === undefined) return target;
    const identity = OCI.exec(address)?.[1] ?? address;
    const highest = this.#highest.get(identity) ?? { version, path };
    this.hasSkew ||= highest.path !== path;
    if (highest.path === path || compare(version, highest.version) > 0) {
      this.#highest.set(identity, { version, path });
      return target;
    }
    if (major(version) === major(highest.version)) return enter(highest.path);
    return { problem: "conflict", detail: `this is ${version}, and another import asks for ${highest.version}` };
  }

  #find(address: string): string | undefined {
    const key = cacheKey(address);
    if (key === undefined || key.includes("..")) return undefined;
    this.#root ??= join(workspaceAbove(this.#folder, this.#files) ?? this.#folder, ".telo");
    // Caches used to lie beside each entry, and Telo still looks there second.
    return [this.#root, join(this.#folder, ".telo")]
      .map((root) => manifestAt(resolve(root, "manifests", ...key), this.#files))
      .find(Boolean);
  }
}
