/** Unpacks the boxes, and fills an element with one. */
export const CONTENT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const bytes = Uint8Array.from(atob(byId("boxes").textContent), (character) => character.charCodeAt(0));
const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
const { boxes, parts, files } = await new Response(unpacked).json();

function fill(element, box) {
  element.innerHTML = boxes[box].html;
  for (const part of all("[data-part]", element)) part.innerHTML = parts[part.dataset.part];
  for (const file of all("[data-file]", element)) file.textContent = files[file.dataset.file];
  // A box may name a clause or a case that this page does not list.
  for (const link of all("a", element)) if (!byId(link.hash.slice(1))) link.replaceWith(...link.childNodes);
}

function fillRow(row) {
  if (!row.dataset.box || row.children.length > 1) return;
  const details = row.appendChild(document.createElement("div"));
  details.className = "details";
  fill(details, row.dataset.box);
}
`;
