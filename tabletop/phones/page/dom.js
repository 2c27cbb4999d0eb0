// Describes elements as plain objects, and changes the document to match. Elements that stay the same are kept, so a
// tap, a scroll or typing is not disturbed by news from the table. A string only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const IN_SVG = new Set(["svg", "path", "g", "text", "image"]);
const drawn = new WeakMap();

/** `key` tells apart elements that must not stand in for each other. Children that are falsy are left out. */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(Infinity).filter(Boolean).map(withEmphasis) };
}

// As in tabletop/core/emphasis.py, an invisible mark follows each emphasised letter.
const MARK = "\u{E01EF}";
const EMPHASISED = /((?:.\u{E01EF} *)+)/u;
const WITHOUT_ITALICS = /([\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]+)/u;

function withEmphasis(child) {
  if (typeof child !== "string" || !child.includes(MARK)) return child;
  const em = (part, index) => part && h("em", { class: index % 2 ? "dotted" : undefined }, part);
  const parts = child.split(EMPHASISED).map((part) => part.replaceAll(MARK, ""));
  return h("span", {}, parts.map((part, index) => (index % 2 ? part.split(WITHOUT_ITALICS).map(em) : part)));
}

export function patch(parent, children) {
  children.forEach((wanted, index) => {
    let node = parent.childNodes[index];
    if (!node || !isSameKind(drawn.get(node), wanted)) {
      const fresh = create(wanted);
      parent.insertBefore(fresh, node ?? null);
      node?.remove();
      node = fresh;
    }
    update(node, wanted);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function isSameKind(old, wanted) {
  return old !== undefined && old.tag === wanted.tag && old.attributes?.key === wanted.attributes?.key;
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return IN_SVG.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, wanted) {
  const old = drawn.get(node);
  drawn.set(node, wanted);
  if (!wanted.tag) {
    if (old !== wanted) node.data = wanted;
    return;
  }
  for (const name of Object.keys({ ...old?.attributes, ...wanted.attributes })) {
    const value = wanted.attributes[name];
    if (name === "key" || value === old?.attributes[name]) continue;
    if (name.startsWith("on") || name === "value") node[name] = value ?? null;
    else if (value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, wanted.children);
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

export function art(file) {
  return h("img", { src: `/art/${file}`, alt: "", draggable: "false" });
}

const ICONS = {
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12Zm7 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  hide: "M2 9c5 8 15 8 20 0M5 13l-2 3m6-1-1 4m7-4 1 4m3-6 2 3",
  pad: "M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8h6Z",
  seats: "M8 7a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c0-9 16-9 16 0Z",
  more: "M4 6h16M4 12h16M4 18h16",
  play: "M7 4v16l13-8Z",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
};

export function icon(name) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
}
