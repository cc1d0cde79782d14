/** What the reader does. Nearly all of it only changes the address. */
export const EVENTS = `
function refine(change, options) {
  const view = current.view.querySelector(".filters") ? current.view : byId("cases");
  const query = new URLSearchParams(view === current.view ? current.query : "");
  change(query);
  go(view.id, query, options);
  scrollTo(0, 0);
}

function setValue(query, name, value, isOn) {
  const others = query.getAll(name).filter((each) => each !== value);
  query.delete(name);
  for (const each of isOn ? [...others, value] : others) query.append(name, each);
}

// Back undoes a whole search, and not a letter of it.
let isTyping = false;
search.addEventListener("blur", () => (isTyping = false));
search.addEventListener("input", () => {
  refine((query) => (search.value ? query.set("q", search.value) : query.delete("q")), { replace: isTyping });
  isTyping = true;
});
addEventListener("popstate", () => (isTyping = false));
addEventListener("change", ({ target: { type, name, value, checked } }) => {
  if (type === "checkbox") refine((query) => setValue(query, name, value, checked));
});
addEventListener("submit", (event) => event.preventDefault());
addEventListener("toggle", ({ target }) => target.open && fillRow(target), true);

function closeSentence() {
  const { element, view, query } = current;
  go(view.id, query);
  element.focus();
}

function copy(button, text) {
  // Not navigator.clipboard, which a page that is served over plain HTTP lacks.
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  button.dataset.label ??= button.textContent;
  button.textContent = isCopied ? "Copied" : "Not copied";
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

function press(button) {
  const { link } = button.dataset;
  if ("copy" in button.dataset) copy(button, button.previousElementSibling.textContent);
  else if (link !== undefined) copy(button, new URL(link ? "#" + link : location.hash, location.href).href);
  else if ("close" in button.dataset) closeSentence();
  else {
    refine((query) => setValue(query, button.name, button.value, false));
    current.view.focus();
  }
}

/** Within a view, a link that sets no filters keeps those that there are. */
function follow(link) {
  const { target, query } = parse(link.hash);
  const keeps = String(query) === "" && viewOf(target) === current.view && target !== current.view.id;
  go(target, keeps ? current.query : query);
  arrive();
}

function toggle(row) {
  if (!row.open) return go(addressOf(row), current.query, { chosen: row });
  row.open = false;
  if (row.contains(current.element)) go(current.view.id, current.query);
}

addEventListener("click", (event) => {
  const control = event.target.closest("a, button, summary");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (control.matches("summary") && !addressOf(control.parentElement)) return;
  event.preventDefault();
  if (control.matches("button")) press(control);
  else if (control.matches("summary")) toggle(control.parentElement);
  else follow(control);
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && panel?.hidden === false) closeSentence();
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
  search.select();
});

// What the reader typed while the boxes were being unpacked.
if (typed) {
  search.value = typed;
  search.dispatchEvent(new Event("input"));
}
document.body.dataset.ready = "";
`;
