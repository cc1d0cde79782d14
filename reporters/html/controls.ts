// What the page's script works.
import { block, type Content, type Markup, markup } from "./markup.ts";

export function command(text: string): Markup {
  return markup`<div class="command">${block(text)}<button type="button" data-copy>Copy</button></div>`;
}

export function copyLink(target: string): Markup {
  return markup`<button type="button" data-link="${target}">Copy link</button>`;
}

export function checkbox(tag: string, value: string, label: Content): Markup {
  return markup`<label><input type="checkbox" name="${tag}" value="${value}"> ${label}</label>`;
}

/** The script adds a button for each other filter in the address, and counts the `nouns` that are shown. */
export function filters(nouns: string, checkboxes: Content): Markup {
  return markup`<form class="filters" autocomplete="off" aria-label="Filters">${checkboxes}<span class="applied"></span><output class="muted" data-nouns="${nouns}"></output></form>`;
}
