/** The longest expression, or hole of an interpolation, in UTF-16 units. */
export const MAX_EXPRESSION_LENGTH = 100_000;

/** The deepest tree. Each operator of `a + b + c` and each dot of `a.b.c` is one level. */
export const MAX_EXPRESSION_DEPTH = 250;

/** The longest list that `range` builds. */
export const MAX_RANGE_LENGTH = 1_000_000;

export const TOO_DEEP = `the expression is nested more than ${MAX_EXPRESSION_DEPTH} levels deep`;

/** A source that is not CEL, or is past a limit. */
export class SyntaxFault extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}
