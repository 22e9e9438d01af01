// Controls, made from nothing but a key's description, and the errors beside them.

import { byId, el } from "./dom.js";

// field makes the labelled control for a key. It calls onInput with each new value.
export function field(id, info, value, onInput) {
  const control = controlFor(id, info, value);
  control.id = id;
  control.setAttribute("aria-describedby", `${id}-help`);
  control.addEventListener("input", () => onInput(control.type === "checkbox" ? (control.checked ? "yes" : "") : control.value));
  return el("div", { class: `field ${widthOf(info, value)}` },
    el("label", { for: id }, info.name),
    control,
    info.kind === "text" && info.words && el("datalist", { id: `${id}-words` }, info.words.map((word) => el("option", { value: word }))),
    el("small", { id: `${id}-help`, class: "help" }, info.help));
}

// showValue updates a control, if there is one and it is not being typed in.
export function showValue(control, value) {
  if (!control || control === document.activeElement) return;
  if (control.type === "checkbox") control.checked = isSet(value);
  else control.value = value;
  if (control.selectedIndex < 0) control.value = ""; // the default, which is listed as no value
}

const isSet = (value) => !/^(|no|false|off|0)$/i.test(value);

// assign sets a key. The keys that it excludes are put in displaced, and come back when it is cleared.
export function assign({ name, excludes = [] }, value, displaced, get, set) {
  set(name, value);
  for (const other of excludes) {
    if (value.trim() && get(other)) {
      displaced[name] = [other, get(other)];
      set(other, "");
    }
  }
  if (value.trim() || !Object.hasOwn(displaced, name)) return;
  if (!excludes.some(get)) set(...displaced[name]);
  delete displaced[name];
}

// withUnknownKeys adds the keys that are given but are not the system's, so that they can be cleared.
export function withUnknownKeys(infos, values) {
  const unknown = [...values.keys()].filter((name) => !infos.some((info) => info.name === name));
  return [...infos, ...unknown.map((name) => ({ name, kind: "text", help: "given in the text" }))];
}

function widthOf({ name, kind, words }, value) {
  if (kind === "flag") return "flag";
  if (kind === "text" && words) return "wide long"; // room for two-handed-sword
  return words || name === "name" || value.length > 5 ? "wide" : "narrow";
}

function controlFor(id, info, value) {
  if (info.kind === "flag") return el("input", { type: "checkbox", checked: isSet(value) });
  if (info.kind === "word") return wordControl(info, value);
  return el("input", {
    value,
    placeholder: info.required ? "required" : info.default,
    "aria-required": info.required && "true",
    list: info.kind === "text" && info.words && `${id}-words`,
    ...asTyped,
    onkeydown: info.kind !== "text" && ((event) => step(event, info)),
  });
}

// asTyped turns off spell checking and autocorrection.
export const asTyped = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

// The default stands for the key left out. A word from an address is kept even if
// it is wrong, so that its error makes sense.
function wordControl(info, value) {
  const words = new Set(["", ...info.words.filter((word) => word !== info.default), value]);
  const label = (word) => word || (info.default === value ? "not set" : info.default ?? "");
  return el("select", {}, [...words].map((word) => el("option", { value: word, selected: word === value }, label(word))));
}

// step lets the arrow keys change a plain number.
function step(event, info) {
  const input = event.target;
  const next = Number(input.value || (info.default ?? 0)) + { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!Number.isInteger(next)) return;
  event.preventDefault();
  input.value = info.kind === "number" ? Math.min(Math.max(next, info.min), info.max) : next;
  input.dispatchEvent(new Event("input"));
}

// showError puts a message beside a control, in place of any other. With no
// control it only takes the old one away.
export function showError(control, message) {
  const old = document.querySelector("[aria-invalid]");
  if (old === control && byId("error")?.textContent === message) return;
  byId("error")?.remove();
  old?.removeAttribute("aria-invalid");
  old?.removeAttribute("aria-errormessage");
  if (!control) return;
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", "error");
  control.closest("details")?.setAttribute("open", "");
  // Below the control's whole row, so that no field moves sideways.
  let last = control.closest(".field");
  while (last.nextElementSibling?.offsetTop === last.offsetTop) last = last.nextElementSibling;
  last.after(el("p", { id: "error", class: "error", role: "alert" }, message));
}
