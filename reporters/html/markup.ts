import { inert } from "../text.ts";

/** HTML that is safe as it stands. Everything else that reaches a page is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values stay text, in an element or in a quoted attribute, unless they are markup themselves. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(sourceOf)));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === undefined) return "";
  return inert(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A summary or a title, whose backticks mark code. */
export function prose(text: string): Markup {
  return markup`${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}

/** An element's id that needs no escaping in a link, and that no two names share. */
export function anchor(kind: "section" | "clause" | "case" | "spec" | "sentence" | "change", name: string): string {
  return `${kind}-${name.replace(/[^A-Za-z\d./-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`)}`;
}

export function link(kind: "clause" | "case", id: string): Markup {
  return markup`<a href="#${anchor(kind, id)}"><code>${id}</code></a>`;
}

/** The address of a view with only what has these tags. */
export function filtered(view: "cases" | "spec", tags: Record<string, string | number>): string {
  return `#${view}?${Object.entries(tags)
    .map(([name, value]) => `${name}=${encodeURIComponent(inert(String(value))).replaceAll("%3A", ":")}`)
    .join("&")}`;
}

export function listed(items: readonly Content[]): Markup {
  return markup`${items.map((item, index) => [index > 0 && ", ", item])}`;
}

export type Row = [name: string, value: Content];

/** A row with no value is left out. */
export function definitions(rows: readonly Row[]): Markup {
  return markup`<dl>${rows.map(([name, value]) => value && markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

export function block(text: string): Markup {
  return markup`<pre>\n${text}</pre>`;
}
