// The set-up's editor: the system, the two sides and the rules.
//
// Each function takes the bench: { catalog, setup, system, typed, change }.

import { owner, readAddress, sideNames } from "./address.js";
import { byId, el, fill, fold, list } from "./dom.js";
import { asTyped, field } from "./fields.js";

export function editor(bench) {
  const { system } = bench;
  return [
    systemCard(bench),
    system && [
      sideNames.map((_, side) => sideCard(bench, side)),
      rulesCard(bench),
      system.weapons && el("div", { class: "card" }, fold("weapons", "Named weapons",
        el("dl", { class: "terms" }, system.weapons.map(({ name, means }) => [el("dt", {}, name), el("dd", {}, means)])))),
    ],
  ];
}

function systemCard({ catalog, setup, system, change }) {
  const start = (name) => change({ ...readAddress({ system: name }, catalog), view: setup.view, pin: setup.pin });
  return el("div", { class: "system" },
    el("label", { for: "system" }, "System"),
    el("select", { id: "system", title: system?.about, onchange: (event) => start(event.target.value) },
      !system && el("option", {}, "Choose…"),
      catalog.systems.map(({ name, title }) => el("option", { value: name, selected: name === setup.system }, title))),
    system && [
      el("button", { id: "swap", onclick: () => change({ sides: setup.sides.toReversed() }) }, "Swap sides"),
      el("button", { id: "reset", onclick: () => start(setup.system) }, "Reset"),
    ]);
}

function sideCard(bench, side) {
  const name = sideNames[side];
  const held = bench.setup.sides[side];
  const id = `${name}-text`;
  const typeText = (event) => {
    held.text = event.target.value;
    bench.typed(id);
  };
  return el("section", { class: `card side ${name}`, "aria-labelledby": `${name}-title` },
    el("div", { class: "heading" },
      el("h2", { id: `${name}-title` }, `Side ${name.toUpperCase()}`),
      bench.system.groups && el("button", { id: `${name}-add`, class: "slight", onclick: () => addMember(bench, side) }, "+ Add member")),
    el("div", { id: `${name}-members` }, members(bench, side)),
    el("div", { class: "field typed" },
      el("label", { for: id }, bench.system.pastes ? "Or type keys, or paste a stat line" : "Or type keys"),
      el("textarea", { id, rows: 1, ...asTyped, oninput: typeText }, held.text)),
    el("div", { id: `${name}-warnings` }));
}

// A new member starts as a copy of the last, without its name.
function addMember(bench, side) {
  const held = bench.setup.sides[side];
  const member = new Map(held.members.at(-1));
  if (member.size > 1) member.delete("name");
  held.members.push(member);
  held.text = null;
  bench.change();
  byId(`${sideNames[side]}-members`).lastChild.querySelector("input, select").focus();
}

function removeMember(bench, side, index) {
  const held = bench.setup.sides[side];
  held.members.splice(index, 1);
  held.text = null;
  bench.change();
  byId(`${sideNames[side]}-add`)?.focus();
}

// members shows at once the keys that are given, required or in the system's
// example, and folds the rest away.
function members(bench, side) {
  const held = bench.setup.sides[side];
  const usual = new Set([...new URLSearchParams(bench.system.example).keys()].map((path) => path.split(".")[1]));
  return held.members.map((member, i) => {
    const prefix = owner(side, i);
    const fields = (infos) => fieldsFor(bench, prefix, infos, member, () => (held.text = null));
    const infos = withUnknownKeys(bench.system.keys, member);
    const chief = infos.filter((info) => info.required || usual.has(info.name) || member.has(info.name));
    const rest = infos.filter((info) => !chief.includes(info));
    const label = `Member ${i + 1}`;
    return el("div", { class: "member", role: "group", "aria-label": label },
      held.members.length > 1 && el("div", { class: "heading" },
        el("h3", {}, label),
        el("button", { id: `${prefix}-remove`, class: "slight", "aria-label": `Remove ${label}`, onclick: () => removeMember(bench, side, i) }, "Remove")),
      el("div", { class: "fields" }, fields(chief)),
      rest.length && fold(`${prefix}-more`, `More keys (${rest.length})`, el("div", { class: "rows" }, fields(rest))));
  });
}

function rulesCard(bench) {
  const { rules } = bench.setup;
  const infos = withUnknownKeys(bench.system.rules ?? [], rules);
  const folded = fold("rules", "Optional rules", el("div", { class: "rows" }, fieldsFor(bench, "rule", infos, rules)));
  // On a phone they would push the charts far down.
  folded.open = rules.size > 0 || matchMedia("(min-width: 861px)").matches;
  return infos.length && el("div", { class: "card" }, folded);
}

// withUnknownKeys adds the keys that only the address has, so that they can be cleared.
function withUnknownKeys(infos, values) {
  const strays = [...values.keys()].filter((name) => !infos.some((info) => info.name === name));
  return [...infos, ...strays.map((name) => ({ name, kind: "text", help: "from the address" }))];
}

function fieldsFor(bench, prefix, infos, values, onEdit) {
  return infos.map((info) => {
    const id = `${prefix}.${info.name}`;
    return field(id, info, values.get(info.name) ?? "", (value) => {
      values.set(info.name, value);
      // One empty key stays, so that the address still lists a member with none.
      if (!value && (values.size > 1 || prefix === "rule")) values.delete(info.name);
      for (const other of info.excludes ?? []) {
        if (value && values.delete(other)) clear(byId(`${prefix}.${other}`));
      }
      onEdit?.();
      bench.typed(id);
    });
  });
}

function clear(control) {
  if (control.type === "checkbox") control.checked = false;
  else control.value = "";
}

// showReading fills in the half of a side's editor that was not typed in.
export function showReading(bench, side, reading) {
  const name = sideNames[side];
  const held = bench.setup.sides[side];
  if (held.text === null) {
    const typed = byId(`${name}-text`);
    // Setting it would drop a selection that the user has just made.
    if (typed.value !== reading.text) typed.value = reading.text;
  } else if (JSON.stringify(held.members.map((member) => [...member])) !== JSON.stringify(entries(reading))) {
    held.members = entries(reading).map((pairs) => new Map(pairs));
    fill(byId(`${name}-members`), members(bench, side));
  }
  fill(byId(`${name}-warnings`), list(reading.warnings, { class: "warnings" }));
}

const entries = (reading) => reading.members.map((pairs) => pairs.map(({ key, value }) => [key, value]));

// controlAt finds the control that a fault belongs beside, if any.
export function controlAt(setup, fault) {
  if (fault.axis !== undefined) return byId(`axis${fault.axis}-values`);
  if (fault.rule) return byId(`rule.${fault.key}`);
  const side = sideNames.indexOf(fault.side?.toLowerCase());
  if (side < 0) return null;
  const byKey = setup.sides[side].text === null && byId(`${owner(side, fault.member)}.${fault.key}`);
  return byKey || byId(`${sideNames[side]}-text`);
}
