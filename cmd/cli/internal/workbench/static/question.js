// What a view asks beyond the duel: the keys to vary, or who plays best.

import { sideNames } from "./address.js";
import { el, fill, byId } from "./dom.js";
import { asTyped } from "./fields.js";

// A whole number, or a code of whole dice.
const countable = /^(-?\d+)(D?)$/;

export function axesCard(bench, count, title) {
  const axes = Array.from({ length: count }, (_, i) => axisFields(bench, i));
  return el("div", { class: "card" }, el("div", { class: "heading" }, el("h2", {}, title)), el("div", { class: "axes" }, axes));
}

function axisFields(bench, i) {
  const { setup, system } = bench;
  const [, path = "", values = ""] = setup.vary[i]?.match(/^([^=]*)=?(.*)$/s) ?? [];
  const groups = [["a", "Side A", system.keys], ["b", "Side B", system.keys], ["both", "Both sides", system.keys], ["rule", "Rules", system.rules]];
  const option = (value) => el("option", { value, selected: value === path }, value);
  const choose = ({ target }) => {
    setup.vary.splice(i, 1, ...(target.value ? [suggestAxis(bench, target.value)] : []));
    bench.change();
  };
  const type = ({ target }) => {
    setup.vary[i] = `${path}=${target.value}`;
    bench.typed(target.id);
  };
  return el("div", { class: "axis" },
    el("div", { class: "field" },
      el("label", { for: `axis${i}-key` }, i ? "And" : "Vary"),
      el("select", { id: `axis${i}-key`, onchange: choose },
        (i || !path) && el("option", { value: "" }, "nothing else"),
        path && !infoAt(system, path) && option(path),
        groups.map(([scope, label, infos]) =>
          infos && el("optgroup", { label }, infos.filter(({ name }) => name !== "name").map(({ name }) => option(`${scope}.${name}`)))))),
    el("div", { class: "field" },
      el("label", { for: `axis${i}-values` }, "Over"),
      el("input", { id: `axis${i}-values`, value: values, placeholder: "2..9, 10..50:10 or a list", disabled: !path, ...asTyped, oninput: type })));
}

function infoAt(system, path) {
  const [scope, name] = path.split(".");
  if (scope === "rule") return system.rules?.find((info) => info.name === name);
  return [...sideNames, "both"].includes(scope) && system.keys.find((info) => info.name === name);
}

// firstAxis picks a key of side A that is worth varying.
export function firstAxis(bench) {
  const given = bench.setup.sides[0].members[0];
  const { keys } = bench.system;
  const info = keys.find(({ name }) => name !== "name" && countable.test(given.get(name)))
    ?? keys.find(({ kind }) => kind === "dice" || kind === "number") ?? keys.at(-1);
  return suggestAxis(bench, `a.${info.name}`);
}

// suggestAxis offers all of a key's words, or the numbers around its present value.
function suggestAxis({ setup, system }, path) {
  const info = infoAt(system, path);
  if (!info) return path;
  if (info.kind === "flag") return `${path}=no,yes`;
  if (info.words) return `${path}=${info.words}`;
  const now = setup.sides[path.startsWith("b.") ? 1 : 0].members[0].get(info.name) ?? info.default;
  const [, digits, unit = ""] = now?.match(countable) ?? [];
  if (!digits && info.kind === "text") return `${path}=${now ?? ""}`;
  const [least, most] = info.kind === "number" ? [info.min, info.max] : [1, Infinity];
  const middle = Math.max(Number(digits ?? 0), least);
  const stride = Math.max(1, Math.floor(middle / 15));
  const reach = stride * (unit ? 2 : Math.max(4, Math.floor(middle / stride / 2)));
  const range = `${Math.max(middle - reach, least)}${unit}..${Math.min(middle + reach, most)}${unit}`;
  return `${path}=${range}${stride > 1 ? `:${stride}` : ""}`;
}

export const tacticsCard = (bench) => el("div", { id: "choosers" }, choosers(bench));

// showChoosers keeps the switches in step with the editor.
export function showChoosers(bench) {
  if (byId("choosers")) fill(byId("choosers"), choosers(bench));
}

// choosers has a switch, for each side, for each key that can be left to best play.
function choosers({ setup, system, change }) {
  const infos = system.keys.filter(({ kind, words }) => kind === "word" && words.includes("best"));
  const toggle = (held, info, best) => {
    for (const member of held.members) {
      for (const name of best ? info.excludes ?? [] : [info.name]) member.delete(name);
      if (best) member.set(info.name, "best");
    }
    held.text = null;
    change();
  };
  return infos.length && el("div", { class: "card" },
    el("div", { class: "heading" }, el("h2", {}, "What should best play decide?")),
    el("div", { class: "switches" }, setup.sides.map((held, side) => infos.map((info) => el("label", {},
      el("input", {
        id: `best-${sideNames[side]}.${info.name}`,
        type: "checkbox",
        checked: held.members.some((member) => member.get(info.name) === "best"),
        onchange: ({ target }) => toggle(held, info, target.checked),
      }),
      `${sideNames[side].toUpperCase()}'s ${info.name}`)))));
}
