// The card of one side. Its text is the side, and its controls are a view of that text.

import { exampleSides, sideNames } from "./address.js";
import { byId, el, fill, fold, list } from "./dom.js";
import { assign, asTyped, field, showValue, withUnknownKeys } from "./fields.js";
import { joinMembers, readMember, splitMembers, withKey, writeMember } from "./sidetext.js";

// These keys come before the others.
const leading = ["name", "count"];

// A stat line has a figure and a word, and so is no value such as 1d8 + 1.
const isStatLine = (text) => /\d/.test(text) && /\p{L}{2}\W*\s/u.test(text);

// The cards on the page, by their field in the address.
const cards = new Map();
// What the engine last understood of each side's box: { lines, given, warnings }.
const readings = new WeakMap();

export const forgetSides = () => cards.clear();

// showReadings is given what was understood of each field, if anything was.
export function showReadings(byField) {
  for (const [id, card] of cards) card.showReading(byField[id]);
}

export const controlOfSide = (id, fault) => cards.get(id)?.controlAt(fault);

// sideCard makes the card for a box. One of a list is brief, and has its controls folded away.
export function sideCard(bench, options) {
  const card = new Side(bench, options);
  cards.set(options.id, card);
  return card.draw(options);
}

class Side {
  constructor(bench, { id, held }) {
    Object.assign(this, { bench, id, held, infos: bench.system.keys, brief: !sideNames.includes(id) });
    this.text = el("textarea", { id: `${id}-text`, rows: 1, ...asTyped, oninput: () => this.typeText(), onpaste: (event) => this.paste(event) }, held.text);
    // A control that was left empty shows the pasted line's value again.
    this.controls = el("div", { id: `${id}-members`, onfocusout: () => this.showValues() });
    this.notes = el("div", { id: `${id}-warnings` });
  }

  draw({ title, help, tools }) {
    const { id, brief, bench: { system } } = this;
    const add = system.groups && el("button", { id: `${id}-add`, class: "slight", onclick: () => this.addMember() }, "+ Add member");
    const typed = el("div", { class: "field typed" },
      el("label", { for: this.text.id }, `${brief ? "Type" : "Or type"} keys${system.pastes ? ", or paste a stat line" : ""}`), this.text);
    this.drawControls();
    this.drawNotes();
    return el("section", { class: `card side ${brief ? "brief" : id}`, "aria-labelledby": `${id}-title` },
      el("div", { class: "heading" }, el("h2", { id: `${id}-title` }, title), brief ? tools : add),
      help && el("p", { class: "quiet" }, help),
      brief ? [typed, this.notes, fold(`${id}-controls`, "Controls", this.controls, add)] : [this.controls, typed, this.notes]);
  }

  // owner begins the ids of a member's controls.
  owner(i) {
    return i ? `${this.id}${this.brief ? "-" : ""}${i + 1}` : this.id;
  }

  // members returns each one's pasted line, its typed keys, and all the values to show.
  members() {
    const reading = readings.get(this.held);
    return splitMembers(this.held.text).map((text, i) => {
      const { line, pairs } = readMember(text, this.infos);
      const typed = new Map(pairs.map(({ key, value }) => [key, value]));
      const pasted = line && reading?.lines[i] === line ? reading.given[i] : [];
      return { line, typed, values: new Map([...pasted, ...typed]) };
    });
  }

  // The keys in sight are those that are given, required or in the system's example, and count.
  drawControls() {
    const members = this.members();
    const usual = new Set(["count", ...[...new URLSearchParams(this.bench.system.example).keys()].map((path) => path.split(".")[1])]);
    fill(this.controls, members.map(({ values }, i) => {
      const owner = this.owner(i);
      const fields = (infos) => infos.map((info) => field(`${owner}.${info.name}`, info, values.get(info.name) ?? "", (value) => this.typeKey(i, info, value)));
      const infos = withUnknownKeys(this.infos, values);
      const chief = infos.filter((info) => info.required || usual.has(info.name) || values.has(info.name))
        .sort((x, y) => leading.includes(y.name) - leading.includes(x.name));
      const rest = infos.filter((info) => !chief.includes(info));
      const label = `Member ${i + 1}`;
      return el("div", { class: "member", role: "group", "aria-label": label },
        members.length > 1 && el("div", { class: "heading" },
          el("h3", {}, label),
          el("button", { id: `${owner}-remove`, class: "slight", "aria-label": `Remove ${label}`, onclick: () => this.removeMember(i) }, "Remove")),
        el("div", { class: "fields" }, fields(chief)),
        el("div", { class: "folds" }, [...new Set(rest.map(({ group }) => group))].map((name) => {
          const grouped = rest.filter(({ group }) => group === name);
          return fold(`${owner}-${name?.toLowerCase() ?? "more"}`, `${name ?? "More keys"} (${grouped.length})`, el("div", { class: "rows" }, fields(grouped)));
        })));
    }));
  }

  // showValues updates the controls in place, but for the one that is being typed in.
  showValues() {
    this.members().forEach(({ values }, i) => {
      for (const { name } of this.infos) showValue(byId(`${this.owner(i)}.${name}`), values.get(name) ?? "");
    });
  }

  drawNotes() {
    const members = this.members();
    const reading = readings.get(this.held);
    const overrides = members.map(({ line, typed }, i) => line && line === reading?.lines[i] && typed.size && el("p", { class: "overrides" },
      `${members.length > 1 ? `Member ${i + 1}: these` : "These"} keys override the pasted line: ${[...typed.keys()].join(", ")}. `,
      el("button", { id: `${this.owner(i)}-line`, class: "slight", onclick: () => this.rewrite((texts) => texts.with(i, line), this.text.id) }, "Use the line alone")));
    fill(this.notes, list(reading?.warnings, { class: "warnings" }), overrides);
  }

  // A reading outlasts a mistake in the keys after a pasted line, but not a change of that line.
  showReading(reading) {
    const members = this.members();
    const lines = members.map(({ line }) => line);
    const old = readings.get(this.held);
    const sameLines = lines.join("|") === old?.lines.join("|");
    if (reading) {
      const given = members.map(({ typed }, i) => (reading.members[i] ?? []).filter(({ key }) => !typed.has(key)).map(({ key, value }) => [key, value]));
      readings.set(this.held, { lines, given, warnings: reading.warnings });
    } else if (!sameLines || !lines.some(Boolean)) {
      readings.delete(this.held);
    }
    if (reading && !sameLines && lines.some(Boolean) && !this.controls.contains(document.activeElement)) this.drawControls();
    else this.showValues();
    this.drawNotes();
  }

  typeText() {
    this.held.text = this.text.value;
    this.drawControls();
    this.bench.typed(this.text.id);
  }

  // A stat line that is pasted at either end of the system's example replaces it. Beside a member's
  // other keys it goes in front, where a line must be, and the notes say what they override.
  paste({ clipboardData }) {
    const { value, selectionStart, selectionEnd } = this.text;
    const isExample = exampleSides(this.bench.system).some(({ text }) => text === value.trim());
    const before = splitMembers(value.slice(0, selectionEnd));
    const isBeside = !before.at(-1).trim() || !splitMembers(value.slice(selectionStart))[0].trim();
    const pasted = clipboardData.getData("text");
    const added = splitMembers(pasted);
    const isLine = isStatLine(readMember(added[0], this.infos).line);
    if (!this.bench.system.pastes || !isBeside || /=\s*$/.test(before.at(-1)) || !isLine) return;
    const { line, typed } = this.members()[before.length - 1] ?? {};
    const start = selectionEnd - before.at(-1).trimStart().length;
    if (isExample && added.at(-1).trim()) this.text.select();
    else if (selectionStart === selectionEnd && typed?.size && !line) this.text.setRangeText(pasted.includes("\n") ? "\n" : " ", start, start, "start");
  }

  typeKey(i, info, value) {
    const texts = splitMembers(this.held.text);
    const { line, typed } = this.members()[i];
    // Leaving the key out would bring back the pasted line's value.
    const off = line && { flag: "no", word: info.default }[info.kind];
    assign(info, value || off || "", ((this.held.displaced ??= [])[i] ??= {}),
      (key) => typed.get(key),
      (key, text) => (texts[i] = withKey(texts[i], this.infos, key, text)));
    this.text.value = this.held.text = joinMembers(texts);
    this.showValues();
    this.bench.typed(`${this.owner(i)}.${info.name}`);
  }

  // A new member is one more like the last, or like the example if the last was pasted.
  addMember() {
    const members = this.members();
    const last = members.at(-1);
    const example = readMember(splitMembers(exampleSides(this.bench.system)[0].text)[0], this.infos);
    const pairs = last.line ? example.pairs.map(({ key, value }) => [key, value]) : [...last.typed];
    const text = writeMember(pairs.filter(([key]) => key !== "name" && key !== "count"), this.infos);
    this.rewrite((texts) => [...texts, text], `${this.owner(members.length)}.${this.controls.querySelector("label").textContent}`);
  }

  removeMember(i) {
    this.held.displaced?.splice(i, 1);
    this.rewrite((texts) => texts.toSpliced(i, 1), `${this.id}-add`);
  }

  rewrite(edit, focus) {
    this.held.text = joinMembers(edit(splitMembers(this.held.text)));
    this.bench.change();
    byId(focus)?.focus();
  }

  // A fault goes beside its key's control, unless the text is what is being edited.
  controlAt({ member, key }) {
    const inText = document.activeElement === this.text || (this.brief && !byId(`${this.id}-controls`).open);
    return (!inText && byId(`${this.owner(member)}.${key}`)) || this.text;
  }
}
