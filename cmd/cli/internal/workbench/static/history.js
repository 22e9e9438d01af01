// The browser's history. Each entry holds a whole set-up, so that Back and Reload also
// keep what the address leaves out: the other views, and the other systems.

import { byId } from "./dom.js";
import { hrefOf } from "./links.js";

// Edits of one control share an entry until a pause of this many milliseconds.
const pause = 3000;

let last = {};
let written; // the address of the present entry, which its URL may lack

// remember adds an entry. For a typed edit it is given the control's id.
export function remember(setup, address, id) {
  const continues = id && id === last.id && Date.now() - last.time < pause;
  const isNew = address !== written;
  last = continues || isNew ? { id, time: Date.now() } : {};
  write(isNew && !continues ? "pushState" : "replaceState", setup, address);
}

// amend rewrites the present entry.
export const amend = (setup, address) => write("replaceState", setup, address);

function write(how, setup, address) {
  const place = how === "replaceState" ? history.state?.place : undefined;
  history[how]({ setup, place }, "", location.pathname + hrefOf(address));
  written = address;
}

// recall returns the present entry's { setup, place }, as far as it has them.
export function recall() {
  last = {};
  return structuredClone(history.state) ?? {};
}

const scrollers = () => [document.scrollingElement, byId("editor"), byId("duels")];

// notePlace records where the user is on the page that they are about to leave.
export function notePlace() {
  const place = {
    tops: scrollers().map((node) => node?.scrollTop),
    folds: [...document.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]),
    focus: document.activeElement.id,
  };
  history.replaceState({ ...history.state, place }, "");
}

// showPlace returns to a place, or without one goes to the top.
export function showPlace({ tops = [], folds = [], focus } = {}) {
  for (const [id, open] of folds) byId(id)?.toggleAttribute("open", open);
  scrollers().forEach((node, i) => node?.scrollTo(0, tops[i] ?? 0));
  if (focus) byId(focus)?.focus({ preventScroll: true });
}
