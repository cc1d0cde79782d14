// A test double of the packages of Telo 0.121: their names, signatures and values, over our reference.
export * as analyzer from "./analyzer.ts";
export * as kernel from "./kernel.ts";
export * as sdk from "./sdk.ts";
