// The controllers of the generated applications, for the reference and for Telo's Node kernel alike.
const plain = (_, value) => (typeof value === "bigint" ? Number(value) : value);

/** Runs the work, and prints its result with the time that it took. */
function timed(work) {
  return {
    create: (resource, ctx) => ({
      async run() {
        const started = performance.now();
        const result = await work(resource, ctx, Number(resource.count));
        ctx.stdout.write(`${JSON.stringify({ result, milliseconds: performance.now() - started }, plain)}\n`);
      },
    }),
  };
}

export const Echo = { create: () => ({ invoke: async (inputs) => inputs }) };

/** Gives the number of links behind it, itself included. */
export const Link = {
  create: (resource, ctx) => ({
    async invoke(inputs) {
      // Unwinds the stack, however long the chain is.
      await undefined;
      if (!resource.next) return { depth: inputs.depth };
      return resource.next.invoke(ctx.expandValue(resource.inputs, { inputs }));
    },
  }),
};

export const Walk = timed(async (resource) => (await resource.target.invoke({})).depth);

/** Counts the calls whose result holds the defaults. */
export const Calls = timed(async (resource, _, count) => {
  let filled = 0;
  for (let index = 0; index < count; index++) {
    const { quantity, options } = await resource.target.invoke({ item: "tea", options: { note: "" } });
    if (Number(quantity) === 1 && options.gift === false) filled++;
  }
  return filled;
});

/** Counts the rows of one call's result that hold the defaults. */
export const Payload = timed(async (resource, _, count) => {
  const rows = Array.from({ length: count }, (_, index) => ({ item: `item${index}`, options: { note: "" } }));
  const result = await resource.target.invoke({ rows });
  return result.rows.filter(({ quantity, options }) => Number(quantity) === 1 && options.gift === false).length;
});

/** Counts the evaluations that give twice the index, plus one. */
export const Evaluations = timed((resource, ctx, count) => {
  let right = 0;
  for (let index = 0n; index < count; index++) {
    if (ctx.expandValue(resource.value, { index }) === index * 2n + 1n) right++;
  }
  return right;
});
