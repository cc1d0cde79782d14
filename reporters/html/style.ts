const THEME = `
:root {
  color-scheme: light dark;
  --page: #f6f8fa; --card: #fff; --text: #1f2328; --muted: #59636e; --line: #d1d9e0; --link: #0860ca;
  --pass: #17722f; --fail: #c41d29; --error: #8e1a73; --unsupported: #5f6873; --known: #a54500;
  --exempt: #34659a; --advisory: #825b00; --changed: #6f3fc8;
  --nav: 3rem;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --card: #161b22; --text: #e6edf3; --muted: #9ba5b0; --line: #30363d; --link: #6cb2ff;
    --pass: #3fb950; --fail: #ff7b72; --error: #f58ad4; --unsupported: #959ea8; --known: #ffa657;
    --exempt: #79b8e8; --advisory: #e3b341; --changed: #c29bff;
  }
}
.pass, .met { --tone: var(--pass) } .fail, .broken { --tone: var(--fail) } .error { --tone: var(--error) }
.unsupported, .not-run, .set-aside { --tone: var(--unsupported) } .known, .no-clause { --tone: var(--known) }
.exempt, .reading { --tone: var(--exempt) } .advisory, .partly-met { --tone: var(--advisory) }
.changed { --tone: var(--changed) }
`;

const BASICS = `
* { box-sizing: border-box }
[hidden], .case.miss, dl:empty, ul:empty { display: none !important }
html { scroll-padding: calc(var(--nav) + 3.5rem) 0 1rem }
body {
  margin: 0 auto; padding: 0 1rem 4rem; max-width: 80rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: .9rem 0 .1rem; font-size: 1.5rem; color: var(--tone, inherit) }
h2 { margin: 1.6rem 0 .5rem; font-size: 1.2rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1rem }
h4 { margin: .9rem 0 0; padding-top: .6rem; border-top: 1px solid var(--line) }
h2 small, h3 small, h4 small { font-weight: normal }
p { margin: .4rem 0 }
a { color: var(--link); text-decoration: none }
a:hover, p a, .tiles a { text-decoration: underline }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
[tabindex="-1"]:focus-visible { outline: 0 }
code, pre { font: .87em/1.45 ui-monospace, monospace }
pre { margin: 0; padding: .4rem .6rem; border-radius: 4px; background: var(--page); white-space: pre-wrap }
small, .muted { color: var(--muted) }
summary { cursor: pointer }
button {
  padding: .15rem .5rem; border: 1px solid var(--line); border-radius: 5px; background: var(--card); color: inherit;
  font: inherit; font-size: .8rem; cursor: pointer;
}
button:hover { border-color: var(--muted) }
.command { display: flex; align-items: start; gap: .4rem }
.command pre { flex: 1; min-width: 0 }
.command button { flex: none }
.verdict { color: var(--tone); font-size: .87em; font-weight: 600; white-space: nowrap }
.verdicts { display: flex; flex-wrap: wrap; gap: 0 .9rem }
.bar { display: flex; gap: 1px; height: .5rem; border-radius: 3px; overflow: hidden; background: var(--line) }
.bar i { min-width: 2px; background: var(--tone) }
.card { padding: .7rem .9rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card) }
.card > h2, .card > h3 { margin: 0 0 .4rem; font-size: 1.05rem }
table { width: 100%; border-collapse: collapse }
th, td { padding: .25rem .5rem .25rem 0; text-align: left; font-weight: normal }
thead th { color: var(--muted); font-size: .87em }
.count { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.ruled tr + tr, .ruled :is(tbody, tfoot) tr { border-top: 1px solid var(--line) }
.scrolls { overflow-x: auto }
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .3rem .6rem; margin: .3rem 0 }
dt { color: var(--muted) }
dd { margin: 0 }

nav {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: center; gap: 0 1rem;
  height: var(--nav); border-bottom: 1px solid var(--line); background: var(--page);
}
nav a { padding: .3rem 0; font-weight: 600 }
nav a[aria-current] { color: inherit; box-shadow: 0 2px var(--text) }
#search {
  flex: 1; min-width: 0; padding: .3rem .6rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit;
}
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem .9rem; padding: .7rem 0 }
.filters .applied { display: contents }
.filters output { margin-left: auto }
`;

const SUMMARY = `
header .bar { height: .7rem; margin: .6rem 0 }
header .card { margin-top: .8rem }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .5rem; margin: 0; padding: 0 }
.tiles li { display: block; padding-left: .55rem; border-left: 3px solid var(--tone); line-height: 1.25 }
.tiles .verdict { font-size: .95rem; white-space: normal }
.tiles a { color: var(--tone) }
.tiles small { display: block; margin-top: .15rem; font-size: .78rem }
.tiles .none { --tone: var(--muted); border-color: var(--line) }
.tiles .none .verdict { --tone: var(--muted); font-weight: normal }
.next { display: flex; flex-wrap: wrap; align-items: start; gap: .8rem; margin-top: 1rem }
.next > * { flex: 1 1 26rem; min-width: 0 }
.next .card + .card { margin-top: .5rem }
#causes + .card { margin-top: 0 }
.line { display: grid; grid-template-columns: 5.2rem minmax(0, 1fr); gap: .7rem; padding: .3rem 0; border-top: 1px solid var(--line) }
.line > .count { align-self: start }
.line dl { display: block }
.cards { columns: 30rem; gap: 1rem }
.cards .card { margin-bottom: 1rem; break-inside: avoid }
.cards table { font-size: .9em }
.cards td .verdict { font-size: 1em }
.cards tfoot th { font-weight: 600 }
.wide { width: 16% }
.traced { display: flex; gap: .9rem; margin-bottom: .4rem; white-space: nowrap }
#checklist td:first-child { width: 1% }
`;

const CASES = `
.clause { margin-top: -1px; border: 1px solid var(--line); border-left: 4px solid var(--tone, var(--line)); background: var(--card) }
:is(.clause, .case) > summary { position: relative; display: flex; gap: 0 1rem; padding: .35rem .6rem .35rem 1.5rem }
:is(.clause, .case) > summary::before { content: "▸" / ""; position: absolute; left: .5rem; color: var(--muted) }
:is(.clause, .case)[open] > summary::before { content: "▾" / "" }
:is(.clause, .case) > summary > :first-child { flex: 1; min-width: 0 }
.about .muted { display: block }
.clause > summary .verdicts { align-content: start; justify-content: end; max-width: 40% }
.clause > p { margin: 0 .6rem .4rem 1.5rem }
.case { border-top: 1px solid var(--line) }
.case > summary { flex-wrap: wrap; align-items: baseline; column-gap: .4rem }
.case[open] > summary > :first-child { font-weight: 600 }
.gist { flex: 1 0 100% }
.details { padding: 0 .6rem .8rem 1.5rem }
.quotes { margin: .1rem 0 .4rem; padding-left: 1rem; color: var(--muted); font-size: .87em }
`;

const SPEC = `
.beside { display: grid; grid-template-columns: minmax(0, 1fr) 26rem; gap: 1.5rem; align-items: start }
.beside aside { position: sticky; top: calc(var(--nav) + .7rem); max-height: calc(100vh - var(--nav) - 1.4rem); overflow: auto; font-size: .93em }
#panel h3 { margin: 0 }
#panel ul { margin: .3rem 0; padding: 0; list-style: none }
#panel li { margin-top: .2rem }
#panel:not([hidden]) + .legend { display: none }
.copy { line-height: 1.65 }
.copy p, .copy pre { margin: .6rem 0 }
.copy pre { border: 1px solid var(--line); background: var(--card) }
.copy.rendered p { white-space: pre-line }
.copy .item { margin: .3rem 0 .3rem 1.4rem; text-indent: -.9rem }
.copy td { vertical-align: baseline; overflow-wrap: normal }
.copy h3 { font-size: 1.1rem }
.sentence, p .sentence {
  border-radius: 3px; background: color-mix(in srgb, var(--tone) 13%, transparent); color: inherit;
  text-decoration: none; user-select: text;
}
.sentence.met { background: color-mix(in srgb, var(--tone) 8%, transparent) }
.sentence:is(.set-aside, .not-run), .copy pre .sentence.set-aside { background: none }
.sentence.set-aside { color: var(--muted) }
.sentence:hover { text-decoration: underline var(--tone) }
.sentence.chosen { background: color-mix(in srgb, var(--tone) 30%, transparent) }
.sentence.miss { background: none; opacity: .55 }
.sentence[data-label]::before {
  content: attr(data-label); margin-right: .3rem; padding: 0 .3rem; border: 1px solid; border-radius: 3px;
  color: var(--tone); font: 600 .7rem system-ui, sans-serif; white-space: nowrap; vertical-align: .1em;
}
.sentence:is(.broken, .changed)[data-label]::before { border-color: var(--tone); background: var(--tone); color: var(--card) }
pre .sentence[data-label]::before { display: block; width: fit-content }
.brief { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; padding: 3px; margin: 0 -3px }
`;

const COMPARISON = `
.columns { display: grid; flex: 0 0 min(60%, var(--count) * 11rem); grid-template-columns: repeat(var(--count), minmax(0, 1fr)); gap: .6rem }
.columns > span { display: flex; flex-wrap: wrap; align-content: start; gap: 0 .5rem }
.names {
  position: sticky; top: var(--nav); z-index: 1; display: flex; justify-content: end; padding: .35rem calc(.6rem + 1px) .35rem calc(1.5rem + 4px);
  border-bottom: 1px solid var(--line); background: var(--page); font-size: .87em; font-weight: 600;
}
.answers { display: flex; flex-wrap: wrap; gap: .6rem; margin: .5rem 0 }
.answers .card { flex: 1 1 19rem; min-width: 0; padding: .5rem .7rem }
.answers .card > h3 { font-size: .95rem }
.answers dl { display: block }
`;

const NARROW = `
@media (max-width: 60rem) {
  .beside { display: flex; flex-direction: column-reverse; align-items: stretch; gap: 0 }
  .beside aside { position: static; max-height: none }
  .beside aside:has(#panel:not([hidden])) {
    position: fixed; inset: auto 0 0; z-index: 3; height: 50vh; border-radius: 0; box-shadow: 0 -2px 12px #0006;
  }
  .beside:has(#panel:not([hidden])) { padding-bottom: 50vh }
  .sentence { scroll-margin-bottom: 52vh }
}
@media (max-width: 40rem) {
  :root { --nav: 5.2rem }
  body { padding-inline: .7rem }
  h1 { font-size: 1.25rem }
  nav button { margin-left: auto }
  #search { flex-basis: 100%; order: 1 }
  .card { padding: .6rem }
  html { scroll-padding-top: calc(var(--nav) + 4.8rem) }
  .command { flex-direction: column; align-items: stretch; gap: .2rem }
  .command button { align-self: end }
  .tiles { grid-template-columns: 1fr; gap: .35rem }
  .tiles small { display: inline; margin-left: .4rem }
  .tiles .none { order: 1 }
  .wide { display: none }
  .line { grid-template-columns: 4.4rem minmax(0, 1fr); font-size: .93em }
  .clause > summary { flex-direction: column }
  .clause > summary .verdicts { justify-content: start; max-width: none }
  .columns { flex: 1 0 100% }
  .details { padding-left: .6rem }
  dl:not(.legend dl) { display: block }
  dd { margin-bottom: .4rem }
}
`;

export const STYLE = [THEME, BASICS, SUMMARY, CASES, SPEC, COMPARISON, NARROW].join("");
