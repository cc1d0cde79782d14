export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f8fa; --card: #fff; --text: #1f2328; --muted: #59636e; --line: #d1d9e0; --link: #0860ca;
  --pass: #1a7f37; --fail: #cf222e; --error: #8e1a73; --unsupported: #6b7580; --known: #b14a00;
  --exempt: #3a6ea5; --advisory: #8a6100;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --card: #161b22; --text: #e6edf3; --muted: #9ba5b0; --line: #30363d; --link: #6cb2ff;
    --pass: #3fb950; --fail: #ff7b72; --error: #f58ad4; --unsupported: #8b949e; --known: #ffa657;
    --exempt: #79b8e8; --advisory: #e3b341;
  }
}
.pass { --tone: var(--pass) } .fail { --tone: var(--fail) } .error { --tone: var(--error) }
.unsupported { --tone: var(--unsupported) } .known { --tone: var(--known) } .exempt { --tone: var(--exempt) }
.advisory { --tone: var(--advisory) }

* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding-top: 7rem }
body {
  margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 72rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0 0 .25rem; font-size: 1.6rem; color: var(--tone, inherit) }
h2 { margin: 2rem 0 .6rem; font-size: 1.2rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1rem }
p { margin: .4rem 0 }
a { color: var(--link); text-decoration: none }
a:hover, p a { text-decoration: underline }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
code, pre { font: .87em/1.45 ui-monospace, monospace }
pre { margin: 0; padding: .4rem .6rem; border-radius: 4px; background: var(--page); white-space: pre-wrap }
.command { user-select: all }
small, .muted { color: var(--muted) }
.skip:not(:focus) { position: absolute; top: -3rem }
.verdict { color: var(--tone); font-size: .87em; font-weight: 600; white-space: nowrap }
.verdicts { display: flex; flex-wrap: wrap; gap: 0 .9rem }
.bar { display: flex; gap: 1px; height: .5rem; border-radius: 3px; overflow: hidden; background: var(--line) }
.bar i { min-width: 2px; background: var(--tone) }
header .bar { height: .8rem; margin: .75rem 0 .4rem }

.card { padding: .75rem 1rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card) }
.cards { columns: 26rem; gap: 1rem }
.cards .card { margin-bottom: 1rem; break-inside: avoid }
.card h3 { margin-top: 0 }
table { width: 100%; border-collapse: collapse }
th, td { padding: .15rem .5rem .15rem 0; text-align: left; font-weight: normal }
thead th { color: var(--muted); font-size: .87em }
.count { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.cards table { font-size: .9em }
.cards td:nth-child(2) { width: 30% }
.cards .count { width: 4.5rem }
.ruled tbody tr { border-top: 1px solid var(--line) }
.ruled td, .ruled th { padding-block: .3rem; vertical-align: baseline }
.ruled th[scope=rowgroup] { padding-top: .9rem; font-weight: 600 }
#checklist td:first-child { width: 1% }
.scrolls { overflow-x: auto }

#filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center; gap: .4rem 1rem;
  padding: .6rem 0; border-bottom: 1px solid var(--line); background: var(--page);
}
#filters fieldset { display: flex; flex-wrap: wrap; gap: .2rem .8rem; margin: 0; padding: 0; border: 0 }
#search {
  flex: 1 1 16rem; min-width: 0; padding: .4rem .6rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit;
}
.section { content-visibility: auto; contain-intrinsic-size: auto 30rem; padding: 0 3px 3px; margin: 0 -3px }
summary { padding: .4rem .6rem; cursor: pointer }
.clause { margin-top: -1px; border: 1px solid var(--line); border-left: 4px solid var(--tone); background: var(--card) }
.clause > summary .verdicts { float: right; margin-left: 1rem }
.clause > summary > .muted { display: block; padding-left: 1rem }
.clause > p { margin: 0 .6rem .4rem 1.6rem }
.case { margin-left: 1rem; border-top: 1px solid var(--line) }
.cause + .cause { border-top: 1px solid var(--line) }
.case > summary { padding-block: .25rem }
.details { padding: 0 .6rem .6rem 1.6rem }
.details summary { padding: .15rem 0 }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .3rem .6rem; margin: .2rem 0 }
dt { color: var(--muted) }
dd { margin: 0 }

@media (max-width: 40rem) {
  html { scroll-padding-top: 1rem }
  #filters { position: static }
  .clause > summary .verdicts { float: none }
  .case { margin-left: .3rem }
  .details { padding-left: .6rem }
  dl { display: block }
  dd { margin-bottom: .4rem }
}
`;
