// What is worked out about an object is kept on that object, in a hidden table, and so lives exactly as long.

const FACTS = Symbol("facts");
/** Is kept for an answer that is undefined, so that one look tells it from none. */
const NO_ANSWER = Symbol("undefined");

/** Made apart from the table, which most frozen objects never need. */
type Shelf = { facts: Map<unknown, unknown> | undefined };
type Shelved = { readonly [FACTS]?: Shelf };

function shelfOf(subject: object): Shelf {
  const known = (subject as Shelved)[FACTS];
  if (known !== undefined) return known;
  const shelf = { facts: undefined };
  // Plain data that is frozen already takes no shelf, and so remembers nothing.
  Reflect.defineProperty(subject, FACTS, { value: shelf });
  return shelf;
}

export function factsOf(subject: object): Map<unknown, unknown> {
  const shelf = shelfOf(subject);
  shelf.facts ??= new Map();
  return shelf.facts;
}

/** Freezes an object about which facts may still be worked out. */
export function freezeSubject<Subject extends object>(subject: Subject): Subject {
  shelfOf(subject);
  return Object.freeze(subject);
}

/**
 * A pure question about an object, which that object answers from memory after the first time. A question that may come
 * back to the same object on its way gives `looped` there.
 */
export function derived<Subject extends object, Result>(
  compute: (subject: Subject) => Result,
  loop?: { readonly looped: NoInfer<Result> },
): (subject: Subject) => Result {
  const workOut = (subject: Subject): Result => {
    const facts = factsOf(subject);
    if (loop) facts.set(compute, loop.looped === undefined ? NO_ANSWER : loop.looped);
    try {
      const result = compute(subject);
      facts.set(compute, result === undefined ? NO_ANSWER : result);
      return result;
    } catch (error) {
      facts.delete(compute);
      throw error;
    }
  };
  return (subject) => {
    const known = (subject as Shelved)[FACTS]?.facts?.get(compute);
    if (known === undefined) return workOut(subject);
    return (known === NO_ANSWER ? undefined : known) as Result;
  };
}

/**
 * The same for the nodes of a graph, where an answer is made from those of the nodes pointed at. It keeps a stack of
 * its own, since a chain may be many thousands long. `known` gives undefined along an edge that closes a loop.
 */
export function derivedAlong<Vertex extends object, Result>(
  edgesOf: (vertex: Vertex) => Iterable<Vertex>,
  derive: (vertex: Vertex, known: (next: Vertex) => Result | undefined) => Result,
): (vertex: Vertex) => Result {
  const known = (vertex: Vertex): Result | undefined => factsOf(vertex).get(derive) as Result | undefined;
  return (start) => {
    const entered = new Set<Vertex>();
    const open: { vertex: Vertex; edges: Iterator<Vertex> }[] = [];
    const enter = (vertex: Vertex): void => {
      if (factsOf(vertex).has(derive) || entered.has(vertex)) return;
      entered.add(vertex);
      open.push({ vertex, edges: edgesOf(vertex)[Symbol.iterator]() });
    };
    enter(start);
    for (let top = open.at(-1); top !== undefined; top = open.at(-1)) {
      const next = top.edges.next();
      if (!next.done) enter(next.value);
      else {
        factsOf(top.vertex).set(derive, derive(top.vertex, known));
        open.pop();
      }
    }
    return known(start) as Result;
  };
}
