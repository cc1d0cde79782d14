import { createHash } from "node:crypto";
import type { Boxes } from "./boxes.ts";
import { Markup, markup } from "./markup.ts";
import { SCRIPT } from "./script/index.ts";
import { STYLE } from "./style.ts";

export interface View {
  id: "summary" | "spec" | "cases";
  name: string;
  content: Markup;
}

/** A whole page, which shows one view at a time. Its policy lets it load nothing, and run no script but its own. */
export function page(title: string, views: readonly View[], boxes: Boxes): string {
  const hash = createHash("sha256").update(SCRIPT).digest("base64");
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<noscript><style>.view[hidden] { display: block !important } button, input, .filters { display: none !important }</style></noscript>
</head>
<body>
<nav>
${views.map(({ id, name }) => markup`<a href="#${id}">${name}</a>`)}
<input id="search" type="search" aria-label="Search" placeholder="Search: a code, an id, 4.2 ( / )" autocomplete="off">
<button type="button" data-link>Copy link</button>
</nav>
<main>
<noscript><p class="card">Opening a case or a sentence needs JavaScript, and so do search and filters.</p></noscript>
${views.map(({ id, content }, index) => markup`<section class="view" id="${id}" tabindex="-1"${index > 0 && " hidden"}>\n${content}\n</section>\n`)}
</main>
<script type="application/gzip" id="boxes">${new Markup(boxes.packed())}</script>
<script type="module">${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}
