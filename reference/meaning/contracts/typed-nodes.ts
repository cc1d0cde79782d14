import type { Holder } from "../../manifest/index.ts";
import { conjuncts, ownNodes, patternsOf, provenanceOf, type Schema, setProvenance } from "../../schema/index.ts";
import { mapChildren } from "../../values/index.ts";
import { ANNOTATION, annotatedNodes, membersNamed, readLocation, typesAt } from "./locations.ts";

function withConjuncts(node: Schema, more: readonly Schema[]): Schema {
  return more.length === 0 ? node : { ...node, allOf: [...(node.allOf ?? []), ...more] };
}

/**
 * A contract as it binds one declaration: each annotated node also holds to every type that its location reaches. The
 * types join under `allOf` as the linked documents that they are, so whatever reads a contract reads through them.
 * Clauses: contract.typed.satisfies-reached-type, contract.typed.yield.conjunction, contract.typed.through.defaults,
 * contract.typed.through.scalars, contract.typed.through.sensitive, contract.typed.when.omitted-is-default,
 * contract.typed.through.root-default.
 */
export function typedBy(contract: Schema, holder: Holder): Schema {
  if (annotatedNodes(contract).length === 0) return contract;
  const copies = new Map<unknown, Schema>([...ownNodes(contract).keys()].map((node) => [node, {}]));
  const relink = (value: unknown): unknown => copies.get(value) ?? value;

  for (const node of ownNodes(contract).keys()) {
    const copy = mapChildren(node, (value, keyword) =>
      keyword === "$ref" || copies.has(value) ? relink(value) : mapChildren(value, relink),
    ) as Schema;
    const location = readLocation(node[ANNOTATION]);
    const whole = location && !location.member ? typesAt(holder, location.segments) : [];
    setProvenance(relink(node) as Schema, provenanceOf(node));
    Object.assign(relink(node) as Schema, withConjuncts(copy, [...whole, ...heldByKey(node, contract, holder)]));
  }
  return relink(contract) as Schema;
}

/** The types of a node whose member is its own key. Any other member is data, which a contract cannot know. */
function keyedTypes(node: Schema | false | undefined, holder: Holder): Schema[] {
  const location = node ? readLocation(node[ANNOTATION]) : undefined;
  return location?.member?.levels === 0 && location.member.path === "key" ? typesAt(holder, location.segments) : [];
}

/**
 * What an object's members are held to by their keys: a property under its own name, and a map's values under each
 * name that their types declare.
 * Clauses: contract.typed.member.map-values, contract.typed.member.data-in-contract.
 */
function heldByKey(object: Schema, contract: Schema, holder: Holder): Schema[] {
  const declared = object.properties ?? {};
  const patterns = patternsOf(object);
  const governing = (name: string): (Schema | false | undefined)[] => {
    const matching = patterns.filter(({ matches }) => matches(name)).map(({ schema }) => schema);
    if (Object.hasOwn(declared, name)) return [declared[name], ...matching];
    return matching.length > 0 ? matching : [object.additionalProperties];
  };
  const typesOf = (node: Schema | false | undefined): Schema[] =>
    (node ? conjuncts(node) : []).flatMap((part) => (ownNodes(contract).has(part) ? keyedTypes(part, holder) : []));

  const ofValues = [object.additionalProperties, ...patterns.map(({ schema }) => schema)].flatMap(typesOf);
  const names = [declared, ...ofValues.flatMap(conjuncts).map(({ properties }) => properties ?? {})].flatMap(
    Object.keys,
  );
  return [...new Set(names)].flatMap((name) => {
    const members = membersNamed(governing(name).flatMap(typesOf), name);
    return members.length > 0 ? { properties: { [name]: { allOf: members } } } : [];
  });
}
