// What a question asks beyond its sides: the keys to vary, its parameters, and who plays
// best. The controls are made from the catalog's description of the question.

import { pathOf, sideNames } from "./address.js";
import { byId, el, fill } from "./dom.js";
import { asTyped } from "./fields.js";
import { fileField } from "./file.js";
import { splitMembers } from "./sidetext.js";

// A side with more members than this lists only the first of them as keys to vary.
const mostListed = 10;

export function questionCard(bench) {
  const { question, system } = bench;
  if (!question || question.name === "duel" || (question.system && !system)) return null;
  const params = (...kinds) => question.params.filter(({ kind }) => kinds.includes(kind));
  const axes = [...Array.from({ length: question.axes[1] }, (_, i) => axisFields(bench, i)), ...params("path").map((param) => pathParam(bench, param))];
  const plain = params("word", "text").map((param) => plainParam(bench, param));
  return el("div", { class: "card asked" },
    el("h2", {}, question.summary),
    !question.args && params("file").map((param) => fileField(bench, param)),
    axes.length && el("div", { class: "axes" }, axes),
    plain.length && el("div", { class: "params" }, plain),
    el("div", { id: "choices", class: "switches" }));
}

export function plainParam(bench, { name, kind, label, help, words, default: usual, excludes }) {
  const id = `param-${name}`;
  const held = bench.form.params[name];
  const type = ({ target }) => {
    held.text = kind !== "flag" || target.checked ? target.value : "";
    if (excludes) bench.change();
    else bench.typed(id);
  };
  const shared = { id, "aria-describedby": `${id}-help`, oninput: type };
  const option = (word) => el("option", { value: word, selected: word === held.text }, word || (usual ?? "none"));
  return el("div", { class: kind === "flag" ? "field tick" : "field" },
    el("label", { for: id }, label),
    kind === "word" && el("select", shared, [...new Set(["", ...words.filter((word) => word !== usual), held.text])].map(option)),
    kind === "text" && el("input", { ...shared, value: held.text, placeholder: usual, ...asTyped }),
    kind === "flag" && el("input", { ...shared, type: "checkbox", value: "true", checked: /^[t1]/i.test(held.text) }),
    el("small", { id: `${id}-help`, class: "help" }, help));
}

// An axis that is only a path gets its values from the engine, unless some were typed for it before.
function axisFields(bench, i) {
  const { vary, values: typed } = bench.form;
  // To choose the other axis's path exchanges the two. Fair value does not show that other.
  const choose = (path) => {
    const other = vary.findIndex((axis) => pathOf(axis) === path);
    if (path && other >= 0 && vary[i]) [vary[i], vary[other]] = [vary[other], vary[i]];
    else vary.splice(i, 1, ...(path ? [typed.get(path) ?? path] : []));
  };
  return pathFields(bench, {
    id: `axis${i}`, text: vary[i] ?? "", labels: [i ? "And" : "Vary", "Over"], hint: "2..9, 10..50:10 or a list",
    none: i >= bench.question.axes[0] && (i ? "nothing else" : "nothing"),
    choose,
    type: (path, values) => typed.set(path, (vary[i] = `${path}=${values}`)),
  });
}

function pathParam(bench, { name, label }) {
  const held = bench.form.params[name];
  const write = (path, values) => (held.text = path && values ? `${path}=${values}` : path);
  return pathFields(bench, { id: `param-${name}`, text: held.text, labels: [label, "Values"], hint: "as in the table's heads", none: "nothing", choose: write, type: write });
}

function pathFields(bench, { id, text, labels, hint, none, choose, type }) {
  const path = pathOf(text);
  const values = text.slice(path.length + 1);
  const groups = pathGroups(bench);
  const option = (value) => el("option", { value, selected: value === path }, value);
  const onchange = ({ target }) => {
    choose(target.value, byId(`${id}-values`).value);
    bench.change();
  };
  const oninput = ({ target }) => {
    type(path, target.value);
    bench.typed(target.id);
  };
  return el("div", { class: "axis" },
    el("div", { class: "field" },
      el("label", { for: `${id}-key` }, labels[0]),
      el("select", { id: `${id}-key`, onchange },
        (none || !path) && el("option", { value: "" }, none),
        path && !groups.some(([, paths]) => paths.includes(path)) && option(path),
        groups.map(([label, paths]) => paths.length && el("optgroup", { label }, paths.map(option))))),
    el("div", { class: "field" },
      el("label", { for: `${id}-values` }, labels[1]),
      el("input", { id: `${id}-values`, value: values, placeholder: hint, disabled: !path, ...asTyped, oninput })));
}

// pathGroups returns the paths that can be varied, as [heading, paths].
function pathGroups({ system, question, setup }) {
  const paths = (scope, infos = []) => infos.filter(({ name }) => name !== "name").map(({ name }) => `${scope}.${name}`);
  const ofSide = (name, side) => {
    const title = question.args ? [`Each ${question.args.at(-1).toLowerCase()}`, "The foe"][side] : `Side ${name.toUpperCase()}`;
    const members = question.args ? [] : splitMembers(setup.sides[side].text).slice(0, mostListed);
    return [[title, paths(name, system.keys)], ...(members.length > 1 ? members : []).map((_, i) => [`${title}, member ${i + 1}`, paths(name + (i + 1), system.keys)])];
  };
  return [...sideNames.flatMap(ofSide), ["Both sides", paths("both", system.keys)], ["Rules", paths("rule", system.rules)]];
}

// showUnderstood takes up the values that the engine suggests, and lists the choices that it found.
export function showUnderstood(bench, { vary = [], choices = [] }) {
  const { form } = bench;
  if (vary.some((axis, i) => axis !== form.vary[i])) {
    form.vary.splice(0, vary.length, ...vary);
    fill(byId("question"), questionCard(bench));
    bench.amend();
  }
  if (byId("choices")) fill(byId("choices"), choices.map((choice) => choiceSwitch(bench, choice)));
}

// A switch overrides a key for this view alone, and so changes no side.
function choiceSwitch(bench, { path, label, on, typed }) {
  const id = `best-${path}`;
  const onchange = () => {
    const ticked = [...byId("choices").querySelectorAll(":checked:enabled")].map(({ value }) => value);
    bench.form.best = ticked.length ? ticked : [""];
    bench.typed(id);
  };
  return el("label", {}, el("input", { id, type: "checkbox", value: path, checked: on, disabled: typed, onchange }), label, typed && " (set in its keys)");
}
