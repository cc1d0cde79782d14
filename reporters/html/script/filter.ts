/** Hides what a view's search and filters do not match. Each `.group` goes with the last of its boxes. */
export const FILTER = String.raw`
const FEW_MATCHES = 300;
const SECTION = /^(?:§\d+(?:\.\d+)*|\d+(?:\.\d+)+)$/;
const remembered = (compute, known = new Map()) => (key) =>
  known.has(key) ? known.get(key) : known.set(key, compute(key)).get(key);
const folded = (text) => text.normalize().toLowerCase();
const boxText = remembered((box) => folded(box.text));
const fileText = remembered((file) => folded(files[file]));
const rowsOf = remembered((view) =>
  all("[data-box]", view).map((element) => {
    const section = element.closest("[data-section]");
    const around = [section?.querySelector("h3"), element.closest(".clause")?.querySelector(".about")];
    const context = folded(around.map((part) => part?.textContent).join(" "));
    return { element, box: boxes[element.dataset.box], place: section?.dataset.section ?? "", context };
  }),
);
const isWithin = (place, wanted) => place === wanted || place.startsWith(wanted + ":");

/** A word that is a section's number finds that section and those beneath it, unless it is in quotes. */
function wordTest([, phrase, word], rows) {
  const number = SECTION.test(word ?? "") && word.replace("§", "") + ".";
  const inSection = ({ place }) => (place.slice(place.indexOf(":") + 1) + ".").startsWith(number);
  if (number && rows.some(inSection)) return inSection;
  const text = phrase ?? word;
  const inFile = remembered((file) => fileText(file).includes(text));
  return ({ box, context }) => context.includes(text) || boxText(box).includes(text) || box.files.some(inFile);
}

function testsOf(query, rows) {
  return [...new Set(query.keys())].flatMap((name) => {
    const values = query.getAll(name);
    if (name === "q") return [...folded(values[0]).matchAll(/"([^"]*)"?|(\S+)/g)].map((word) => wordTest(word, rows));
    if (name === "section") return ({ place }) => values.some((value) => isWithin(place, value));
    return ({ box }) => Object.hasOwn(box.tags, name) && box.tags[name].some((tag) => values.includes(String(tag)));
  });
}

const applied = new Map();
function filter(view, query) {
  const form = view.querySelector(".filters");
  if (!form || applied.get(view)?.query === String(query)) return;
  const rows = rowsOf(view);
  const tests = testsOf(query, rows);
  const matches = new Set();
  const kept = new Set();
  for (const row of rows) {
    const isMatch = tests.every((test) => test(row));
    row.element.classList.toggle("miss", !isMatch);
    if (!isMatch) continue;
    matches.add(row.box);
    for (let group = row.element; group && !kept.has(group); group = group.parentElement) kept.add(group);
  }
  for (const group of all(".group", view)) group.toggleAttribute("hidden", tests.length > 0 && !kept.has(group));
  for (const clause of applied.get(view)?.opened ?? []) clause.open = false;
  const opened = tests.length > 0 && matches.size <= FEW_MATCHES ? all(".clause:not([hidden], [open])", view) : [];
  for (const clause of opened) clause.open = true;
  applied.set(view, { query: String(query), opened });
  showFilters(form, query);
  const output = form.querySelector("output");
  output.textContent = matches.size + " of " + new Set(rows.map(({ box }) => box)).size + " " + output.dataset.nouns;
}

function showFilters(form, query) {
  const checkboxes = all("input", form);
  for (const box of checkboxes) box.checked = query.getAll(box.name).includes(box.value);
  const others = [...query].filter(
    ([name, value]) => name !== "q" && !checkboxes.some((box) => box.name === name && box.value === value),
  );
  const buttons = others.map(([name, value]) =>
    Object.assign(document.createElement("button"), {
      type: "button", name, value, title: "Remove this filter", textContent: name + ": " + value + " ×",
    }),
  );
  form.querySelector(".applied").replaceChildren(...buttons);
}
`;
