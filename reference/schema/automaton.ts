import type { AST } from "@eslint-community/regexpp";
import { onFirstUse } from "../values/index.ts";

const regexpp = onFirstUse<typeof import("@eslint-community/regexpp")>("@eslint-community/regexpp", () =>
  require("@eslint-community/regexpp"),
);

const MOST_STATES = 20_000;
const MOST_CONDITIONS = 30;
/** The states that one search may visit in working out moves, and that the moves worked out may hold. */
const MOST_VISITS = 2_000_000;
const MOST_REMEMBERED = 200_000;

const CODE_POINTS = 0x110000;
const [AT_START, AT_END, FIRST_CONDITION] = [1, 2, 4];

/** The pattern has a backreference or a modifier, or is past a limit. */
class Unfit extends Error {}

/**
 * Searches for a pattern by following all its ways at once, in time that grows with the text and no faster. It gives
 * undefined where it cannot. What each single character matches is left to JavaScript's engine.
 */
export function automatonOf({ source, flags, unicode }: RegExp): (text: string) => boolean | undefined {
  try {
    const { alternatives } = new (regexpp().RegExpParser)().parsePattern(source, 0, source.length, { unicode });
    const automaton = new Automaton(alternatives, false, { flags, unicode, states: 0 });
    return (text) => automaton.search(text);
  } catch {
    return () => undefined;
  }
}

/** What a pattern shares with its lookarounds. */
interface Whole {
  readonly flags: string;
  readonly unicode: boolean;
  states: number;
}

interface State {
  readonly id: number;
  /** The character that it reads. Without one, it leads on at once. */
  readonly reads: RegExp | undefined;
  /** The conditions that must hold where it is entered, as bits. */
  readonly needs: number;
  readonly next: State[];
}

/** The states that are about to read, at one place in a text. */
interface Frontier {
  readonly states: readonly State[];
  readonly isMatch: boolean;
  /** By the character read and the conditions that hold after it. */
  readonly moves: Map<number, Frontier>;
}

/** For a text, whether an assertion holds at each place in it. */
type Condition = (text: string) => ((index: number) => boolean) | undefined;

class Automaton {
  readonly #isBackward: boolean;
  readonly #whole: Whole;
  readonly #characters = new Map<string, RegExp>();
  readonly #bits = new Map<string, number>([
    ["^", AT_START],
    ["$", AT_END],
  ]);
  readonly #conditions: Condition[] = [];
  readonly #match: State;
  readonly #start: State;
  readonly #frontiers = new Map<string, Frontier>();
  readonly #outset: Frontier = { states: [], isMatch: false, moves: new Map() };
  #remembered = 0;
  #visits = 0;

  constructor(alternatives: readonly AST.Alternative[], isBackward: boolean, whole: Whole) {
    this.#isBackward = isBackward;
    this.#whole = whole;
    this.#match = this.#state([]);
    this.#start = this.#either(alternatives, this.#match);
  }

  #state(next: State[], reads?: RegExp, needs = 0): State {
    if (this.#whole.states > MOST_STATES) throw new Unfit();
    return { id: this.#whole.states++, reads, needs, next };
  }

  #either(alternatives: readonly AST.Alternative[], next: State): State {
    const chain = ({ elements }: AST.Alternative): State =>
      (this.#isBackward ? elements : elements.toReversed()).reduce((rest, one) => this.#before(one, rest), next);
    return this.#state(alternatives.map(chain));
  }

  /** The state from which an element is matched, and then `next`. */
  #before(element: AST.Element, next: State): State {
    if (element.type === "Backreference" || (element.type === "Group" && element.modifiers)) throw new Unfit();
    if (element.type === "Group" || element.type === "CapturingGroup") return this.#either(element.alternatives, next);
    if (element.type === "Quantifier") return this.#repeat(element, next);
    if (element.type === "Assertion") return this.#state([next], undefined, this.#bitOf(element));
    const reads = this.#characters.get(element.raw) ?? new RegExp(element.raw, this.#whole.flags);
    this.#characters.set(element.raw, reads);
    return this.#state([next], reads);
  }

  #repeat({ element, min, max }: AST.Quantifier, next: State): State {
    let first = this.#state([next]);
    if (max === Number.POSITIVE_INFINITY) first.next.push(this.#before(element, first));
    else for (let count = min; count < max; count++) first = this.#state([next, this.#before(element, first)]);
    for (let count = 0; count < min; count++) first = this.#before(element, first);
    return first;
  }

  #bitOf(assertion: AST.Assertion): number {
    const known = this.#bits.get(assertion.raw);
    if (known !== undefined) return known;
    if (this.#bits.size === MOST_CONDITIONS) throw new Unfit();
    const bit = FIRST_CONDITION << this.#conditions.length;
    this.#bits.set(assertion.raw, bit);
    this.#conditions.push("alternatives" in assertion ? this.#lookaround(assertion) : this.#boundary(assertion));
    return bit;
  }

  #boundary({ raw }: AST.Assertion): Condition {
    const boundary = new RegExp(raw, `${this.#whole.flags}y`);
    return (text) => (index) => {
      boundary.lastIndex = index;
      return boundary.test(text);
    };
  }

  /** A lookahead holds wherever a search for it that runs backwards ends, so one search serves the whole text. */
  #lookaround({ alternatives, kind, negate }: AST.LookaroundAssertion): Condition {
    const inner = new Automaton(alternatives, kind === "lookahead", this.#whole);
    return (text) => {
      const ends = new Uint8Array(text.length + 1);
      return inner.search(text, ends) === undefined ? undefined : (index) => (ends[index] === 1) !== negate;
    };
  }

  /** Stops at the first match, unless it is to mark in `ends` where each one ends. */
  search(text: string, ends?: Uint8Array): boolean | undefined {
    const conditions = this.#conditions.map((condition) => condition(text));
    if (conditions.includes(undefined)) return undefined;
    const isBackward = this.#isBackward;
    const { unicode } = this.#whole;
    this.#visits = 0;
    let frontier = this.#outset;
    let point = 0;
    for (let index = isBackward ? text.length : 0; this.#visits < MOST_VISITS; ) {
      let holding = (index === 0 ? AT_START : 0) | (index === text.length ? AT_END : 0);
      for (let bit = 0; bit < conditions.length; bit++) if (conditions[bit]?.(index)) holding |= FIRST_CONDITION << bit;
      frontier = frontier.moves.get(holding * CODE_POINTS + point) ?? this.#move(frontier, point, holding);
      if (frontier.isMatch) {
        if (ends === undefined) return true;
        ends[index] = 1;
      }
      if (holding & (isBackward ? AT_START : AT_END)) return false;
      const pair = unicode ? (text.codePointAt(isBackward ? index - 2 : index) ?? 0) : 0;
      point = pair > 0xffff ? pair : text.charCodeAt(isBackward ? index - 1 : index);
      index += (isBackward ? -1 : 1) * (pair > 0xffff ? 2 : 1);
    }
    return undefined;
  }

  #move(from: Frontier, point: number, holding: number): Frontier {
    const character = String.fromCodePoint(point);
    // A match may begin at any place.
    const reached = new Set([this.#start]);
    for (const { reads, next } of from.states) if (reads?.test(character)) reached.add(next[0] as State);
    for (const { reads, needs, next } of reached) {
      if (reads === undefined && (needs & holding) === needs) for (const state of next) reached.add(state);
    }
    this.#visits += from.states.length + reached.size;
    this.#remembered += reached.size;
    if (this.#remembered > MOST_REMEMBERED) {
      this.#remembered = 0;
      this.#frontiers.clear();
      this.#outset.moves.clear();
    }
    const states = [...reached].filter(({ reads }) => reads !== undefined).sort((left, right) => left.id - right.id);
    const isMatch = reached.has(this.#match);
    const key = `${isMatch} ${states.map(({ id }) => id)}`;
    const to = this.#frontiers.get(key) ?? { states, isMatch, moves: new Map() };
    this.#frontiers.set(key, to);
    from.moves.set(holding * CODE_POINTS + point, to);
    return to;
  }
}
