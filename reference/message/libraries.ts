import { onFirstUse } from "../values/index.ts";

// Most programs show no text, and most texts select no plural case.

export const messageParser = onFirstUse<typeof import("messageformat")>("messageformat", () =>
  require("messageformat"),
);

export const pluralRules = onFirstUse<typeof import("@messageformat/core").default>("@messageformat/core", () =>
  require("@messageformat/core"),
);
