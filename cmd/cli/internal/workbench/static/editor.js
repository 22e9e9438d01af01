// The set-up's editor: the system, the sides or other arguments, and the rules.

import { box, fileOf, isReplaced, readAddress, sideNames, withSystem } from "./address.js";
import { byId, el, fold } from "./dom.js";
import { assign, asTyped, field, showValue, withUnknownKeys } from "./fields.js";
import { fileField } from "./file.js";
import { plainParam } from "./question.js";
import { forgetSides, sideCard } from "./side.js";

export function editor(bench) {
  const { setup, system, question, form } = bench;
  forgetSides();
  if (!question.system) return [textsCard(bench), notationCard(question)];
  const params = (kind) => question.params.filter((param) => param.kind === kind && !isReplaced(param.name, question, form));
  const sideParams = () => params("side").map(({ name, label, help }) => sideCard(bench, { id: name, title: label, help, held: form.params[name] }));
  // A list's file and switches are about its entrants, and so stand with them.
  const ofList = question.args ? params("file").map((param) => fileField(bench, param)) : [];
  const options = [...ofList, ...params("flag").map((param) => plainParam(bench, param))];
  const optionsCard = options.length && el("div", { class: "card asked" }, options);
  return [
    systemCard(bench),
    system && [
      question.args
        ? [sideParams(), optionsCard, argCards(bench)]
        : [sideNames.map((id, side) => sideCard(bench, { id, title: `Side ${id.toUpperCase()}`, held: setup.sides[side] })), sideParams(), optionsCard],
      rulesCard(bench),
      system.weapons && el("div", { class: "card" }, fold("weapons", "Named weapons",
        el("dl", { class: "terms" }, system.weapons.map(({ name, means }) => [el("dt", {}, name), el("dd", {}, means)])))),
    ],
  ];
}

function systemCard({ catalog, setup, system, question, form, change }) {
  const reset = () => {
    const { sides, rules } = readAddress({ system: setup.system }, catalog);
    change({ ...(!question.args && { sides }), rules, forms: new Map([...setup.forms].filter(([, other]) => other !== form)) });
  };
  return el("div", { class: "system" },
    el("label", { for: "system" }, "System"),
    el("select", { id: "system", title: system?.about, onchange: ({ target }) => change(withSystem(setup, target.value, catalog)) },
      !system && el("option", {}, "Choose…"),
      catalog.systems.map(({ name, title }) => el("option", { value: name, selected: name === setup.system }, title))),
    system && [
      !question.args && el("button", { id: "swap", onclick: () => change({ sides: setup.sides.toReversed() }) }, "Swap sides"),
      el("button", { id: "reset", onclick: reset }, "Reset"),
    ]);
}

// argTitle names an argument. The last of the question's names repeats, with a number.
function argTitle({ args }, i) {
  const fixed = args.length - 1;
  return i < fixed ? args[i] : `${args.at(-1)} ${i - fixed + 1}`;
}

function addButton({ question, form, setup, change }) {
  const add = () => {
    form.args.push(box(form.args.at(-1)?.text ?? (question.system ? setup.sides[0].text : "")));
    change();
    const text = byId(`arg${form.args.length - 1}-text`);
    text.focus();
    text.select();
  };
  return el("button", { id: "add", onclick: add }, `+ Add ${question.args.at(-1).toLowerCase()}`);
}

// An argument can be removed if the question can do without it.
function removeButton({ question, form, change }, i) {
  const remove = () => {
    form.args.splice(i, 1);
    change();
    byId("add").focus();
  };
  const least = fileOf(question) ? 0 : question.args.length;
  return i >= question.args.length - 1 && form.args.length > least
    && el("button", { id: `drop${i}`, class: "slight", "aria-label": `Remove ${argTitle(question, i)}`, onclick: remove }, "Remove");
}

const argCards = (bench) => [
  bench.form.args.map((held, i) => sideCard(bench, { id: `arg${i}`, title: argTitle(bench.question, i), held, tools: removeButton(bench, i) })),
  addButton(bench),
];

function textsCard(bench) {
  const row = (held, i) => {
    const id = `arg${i}-text`;
    const type = ({ target }) => {
      held.text = target.value;
      bench.typed(id);
    };
    return el("div", { class: "field" },
      el("div", { class: "heading" }, el("label", { for: id }, argTitle(bench.question, i)), removeButton(bench, i)),
      el("input", { id, value: held.text, ...asTyped, oninput: type }));
  };
  return el("div", { class: "card texts" }, bench.form.args.map(row), addButton(bench));
}

// notationCard shows the table in a question's help: its indented lines, each a term and its meaning.
function notationCard({ help }) {
  const terms = [...help.matchAll(/^ {2}(\S.*?) {2,}(.*)$/gm)].map(([, term, meaning]) => [el("dt", {}, term), el("dd", {}, meaning)]);
  const folded = fold("notation", "Notation", el("dl", { class: "terms" }, terms));
  folded.open = isWide();
  return terms.length && el("div", { class: "card" }, folded);
}

// On a phone an open fold would push the charts far down.
const isWide = () => matchMedia("(min-width: 861px)").matches;

function rulesCard(bench) {
  const { rules } = bench.setup;
  const infos = withUnknownKeys(bench.system.rules ?? [], rules);
  const displaced = {};
  const set = (name, value) => {
    if (value) rules.set(name, value);
    else rules.delete(name);
    showValue(byId(`rule.${name}`), value);
  };
  const fields = infos.map((info) => field(`rule.${info.name}`, info, rules.get(info.name) ?? "", (value) => {
    assign(info, value, displaced, (name) => rules.get(name), set);
    bench.typed(`rule.${info.name}`);
  }));
  const folded = fold("rules", "Optional rules", el("div", { class: "rows" }, fields));
  folded.open = rules.size > 0 || isWide();
  return infos.length && el("div", { class: "card" }, folded);
}
