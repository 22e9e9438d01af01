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

export const sentence = (message) => message.replace(/^./, (first) => first.toUpperCase());

// link leads to another address of this page. A plain click calls follow, and loads nothing.
export function link(href, follow, attributes, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    follow();
  };
  return el("a", { href, onclick, ...attributes }, children);
}

let lastFocused;
addEventListener("focusin", ({ target }) => (lastFocused = target));
addEventListener("pointerdown", () => (lastFocused = null));

// rescueFocus gives the focus a new home if its element has been removed or made inert.
export function rescueFocus() {
  const usable = (node) => node?.isConnected && !node.closest("[inert]");
  if (!lastFocused || usable(lastFocused)) return;
  [lastFocused.id, "stop", "lead"].map(byId).find(usable).focus({ preventScroll: true });
}
