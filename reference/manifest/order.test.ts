import { expect, test } from "vitest";
import { sortByEdges } from "./index.ts";

const sort = (graph) => sortByEdges(Object.keys(graph), (node) => graph[node]);

test("each node follows what it points at, and the rest keep their order", () => {
  expect(sort({ a: ["c"], b: [], c: ["elsewhere"], d: ["a"] })).toEqual({ order: ["c", "a", "b", "d"], loops: [] });
});

test("each loop is found once", () => {
  expect(sort({ a: ["b"], b: ["a", "a"], c: ["c"], d: ["a"] }).loops).toEqual([["a", "b"], ["c"]]);
});

test("a chain far deeper than the call stack is sorted", () => {
  const nodes = Array.from({ length: 100_000 }, (_, index) => index);
  expect(sortByEdges(nodes, (node) => [node + 1]).order).toEqual(nodes.toReversed());
});
