/** The address is the whole state: `#TARGET?QUERY` gives what is open, which tells the view, and that view's filters. */
export const ADDRESS = `
const [search, panel] = ["search", "panel"].map(byId);
const typed = search.value;
const views = all(".view");
const viewOf = (id) => byId(id)?.closest(".view") ?? views[0];
const addressOf = (row) => row.id || row.dataset.of;
let current = { target: "", view: views[0], query: new URLSearchParams() };

function parse(hash) {
  const [, target, query = ""] = /^#?([^?]*)(?:[?](.*))?$/s.exec(hash);
  return { target, query: new URLSearchParams(query) };
}

function hashOf(target, query) {
  return "#" + target + (String(query) && "?" + String(query).replaceAll("%3A", ":"));
}

/** A case has a row under each of its clauses. Gives the first that no filter hides. */
function shownAt(target) {
  const rows = byId(target) ? [byId(target), ...all('[data-of="' + CSS.escape(target) + '"]')] : [];
  return rows.find((row) => !row.closest(".case.miss, .group[hidden]"));
}

/** Makes the page as its address says. The reader has already opened "chosen". */
function show(chosen) {
  let { target, query } = parse(location.hash);
  const view = viewOf(target);
  for (const each of views) each.hidden = each !== view;
  for (const tab of all("nav a")) tab.ariaCurrent = tab.hash === "#" + view.id ? "page" : null;
  filter(view, query);
  if (byId(target) && !shownAt(target)) {
    filter(view, (query = new URLSearchParams()));
    history.replaceState(history.state, "", "#" + target);
  }
  if (search.value !== (query.get("q") ?? "")) search.value = query.get("q") ?? "";
  const element = chosen ?? shownAt(target) ?? view;
  for (let box = element.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  if (element.matches("details")) fillRow(element);
  showSentence(element.matches(".sentence") ? element : undefined);
  current = { target, view, query, element };
}

function showSentence(sentence) {
  for (const each of all(".chosen")) each.classList.remove("chosen");
  if (panel) panel.hidden = !sentence;
  if (!sentence) return;
  for (const each of all('.sentence[data-box="' + sentence.dataset.box + '"]')) each.classList.add("chosen");
  fill(panel, sentence.dataset.box);
  panel.parentElement.scrollTop = 0;
}

/** Brings what the address names into sight, and puts the keyboard there. */
function arrive() {
  const { element, view } = current;
  const isSentence = element.matches(".sentence");
  const { top } = element.getBoundingClientRect();
  if (element === view) scrollTo(0, 0);
  else element.scrollIntoView({ block: !isSentence ? "start" : top > 0 && top < innerHeight ? "nearest" : "center" });
  const focused = isSentence ? panel : element.matches("details") ? element.firstElementChild : element;
  if (focused.tabIndex < 0) focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
}

function go(target, query, { replace = false, chosen } = {}) {
  const hash = hashOf(target, query);
  if (replace || hash === location.hash) history.replaceState(null, "", hash);
  else {
    history.replaceState({ top: scrollY }, "");
    history.pushState(null, "", hash);
  }
  show(chosen);
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  const { element } = current;
  if (element.matches("details") && !element.contains(byId(parse(location.hash).target))) element.open = false;
  show();
  arrive();
  if (history.state) scrollTo(0, history.state.top);
});
show();
if (location.hash) arrive();
`;
