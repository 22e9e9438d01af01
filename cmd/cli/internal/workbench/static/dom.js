// Elements are built here, and never parsed from text, so a name stays a name.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

// el makes an element. An attribute that is a function, such as onclick, is a
// listener. Attributes and children that are false or missing are left out.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if ((value ?? false) !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

// fill replaces a node's children. Among those with ids, the focus stays where it
// was, and details stay open or closed.
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement.id;
  const folds = [...node.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open }));
  node.replaceChildren(...present(children));
  for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export const fold = (id, summary, ...children) => el("details", { id }, el("summary", { id: `${id}-toggle` }, summary), children);

export const list = (items, attributes) => items?.length && el("ul", attributes, items.map((item) => el("li", {}, item)));

export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// link leads to another address of this page.
export const link = (query, attributes, ...children) => el("a", { href: `?${query}`, ...attributes }, children);
