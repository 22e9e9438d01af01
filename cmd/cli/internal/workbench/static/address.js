// The set-up, and its address. The set-up holds all that was typed in any view. The
// address holds what the present view uses, and is also the request for its answer.
//
// A set-up is { view, study, fight, pin, system, sides, rules, forms, others, cut }.
//   A side, an argument or a parameter is a box: { text }.
//   A form is what one question adds: { args, vary, best, params }, and the values typed for each path.
//   others has the sides, rules and forms of each system that was left.
//   cut is true, until the first edit, if the link that was followed lacked its set-up.

import { isCut } from "./links.js";
import { joinMembers, writeMember } from "./sidetext.js";

export const sideNames = ["a", "b"];

const memberKey = /^([ab])([1-9]\d?|100)?\.(.*)$/;

export const box = (text) => ({ text });
export const systemOf = (setup, catalog) => catalog.systems.find(({ name }) => name === setup.system);
// An unknown view is drawn as a duel, and the engine's error names the others.
export const questionOf = ({ view }, { questions }) => (view === "studies" ? undefined : questions.find(({ name }) => name === view) ?? questions[0]);

// The questions that must vary a key share a form.
const varied = "varied";
const formName = (question) => (question.axes[0] ? varied : question.name);

export function readAddress(query, catalog) {
  const given = new URLSearchParams(query);
  const setup = {
    view: given.get("view") || "duel",
    system: given.get("system") ?? catalog.systems[0].name,
    rules: new Map(under("rule.", given)),
    fight: Number(given.get("fight")) || 1,
    study: given.get("study") ?? catalog.studies[0]?.name,
    pin: under("pin.", given),
    forms: new Map(),
    others: new Map(),
    cut: isCut(given),
  };
  const system = systemOf(setup, catalog);
  const hasSides = [...given.keys()].some((key) => sideNames.includes(key) || memberKey.test(key));
  setup.sides = hasSides ? readSides(given, system) : exampleSides(system);
  const question = questionOf(setup, catalog);
  if (question) readForm(given, question, setup);
  if (given.has("vary") && !question?.axes[1]) setup.forms.set(varied, { ...emptyForm(), ...readAxes(given) });
  return setup;
}

const under = (prefix, given) =>
  [...given].filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]);

export const exampleSides = (system) => readSides(new URLSearchParams(system?.example), system);

function readSides(given, system) {
  return sideNames.map((side) => {
    const members = [new Map()];
    for (const [name, value] of given) {
      const [, owner, number = 1, key] = name.match(memberKey) ?? [];
      if (owner !== side) continue;
      while (members.length < number) members.push(new Map());
      members[number - 1].set(key, value);
    }
    return box(given.get(side) ?? joinMembers(members.map((member) => writeMember(member, system?.keys ?? []))));
  });
}

// fileOf returns the name of a question's table or roster, if it takes one.
export const fileOf = (question) => question?.params.find(({ kind }) => kind === "file")?.name;

// putFile sets the text of a form's file. The first text displaces the sides that the view
// opened with, which would be ranked among a roster's. It returns whether any went.
export function putFile(form, name, text) {
  const displaces = !form.params[name].text && form.args.length > 0 && form.args.every((arg) => arg.text === arg.example);
  form.params[name].text = text;
  if (displaces) form.args = [];
  return displaces;
}

const emptyForm = () => ({ args: [], vary: [], best: [], params: {}, values: new Map() });

export const pathOf = (axis) => axis.split("=")[0];

function readAxes(given) {
  const vary = given.getAll("vary");
  return { vary, values: new Map(vary.map((axis) => [pathOf(axis), axis])) };
}

function readForm(given, question, setup) {
  const form = startForm(setup, question);
  const hasFile = fileOf(question) && given.has(fileOf(question));
  if (question.args && (given.has("arg") || hasFile)) form.args = given.getAll("arg").map(box);
  if (question.args && !fileOf(question)) while (form.args.length < question.args.length) form.args.push(box(""));
  if (given.has("vary")) Object.assign(form, readAxes(given));
  form.best = given.getAll("best");
  for (const { name } of question.params) if (given.has(name)) form.params[name] = box(given.get(name));
  setup.forms.set(formName(question), form);
}

// A form starts from the duel's sides, so that a view opens on an answer. An empty axis
// asks for a suggestion.
function startForm({ sides }, question) {
  const form = { ...emptyForm(), vary: Array(question.axes[0]).fill("") };
  if (!question.args) return form;
  const texts = question.system ? sides.map(({ text }) => text) : ["2d6", "1d12"];
  while (texts.length <= question.args.length) texts.push(texts.at(-1));
  form.args = texts.map((text) => ({ text, example: text }));
  if (question.name === "rate") form.args.pop(); // the yardstick, which is worth 1 of itself
  for (const { name, kind } of question.params) if (kind === "side") form.params[name] = box(texts.at(-1));
  return form;
}

// openForm returns a question's form, and keeps it in the set-up.
export function openForm(setup, question) {
  const form = formOf(setup, question);
  for (const { name } of question.params) form.params[name] ??= box("");
  setup.forms.set(formName(question), form);
  return form;
}

const formOf = (setup, question) => setup.forms.get(formName(question)) ?? startForm(setup, question);

// isReplaced reports whether another parameter that is set takes this one's place.
export const isReplaced = (name, question, form) => question.params.some((other) => other.excludes === name && form.params[other.name]?.text);

// withSystem returns the set-up under another system, as that was left or else on its example.
export function withSystem(setup, name, catalog) {
  if (name === setup.system) return setup;
  const own = ({ sides, rules, forms }) => ({ sides, rules, forms });
  const others = new Map(setup.others).set(setup.system, own(setup));
  const next = { ...setup, ...own(others.get(name) ?? readAddress({ system: name }, catalog)), system: name, others };
  for (const { name, system } of catalog.questions) if (!system && setup.forms.has(name)) next.forms.set(name, setup.forms.get(name));
  // A file is often opened before its system is chosen, and so comes along.
  const question = questionOf(setup, catalog);
  const file = fileOf(question);
  const text = file && openForm(setup, question).params[file].text;
  if (text && !openForm(next, question).params[file].text) putFile(openForm(next, question), file, text);
  return next;
}

// withDuel returns the set-up with the duel of an address.
export function withDuel(setup, address, catalog) {
  const { system, sides, rules } = readAddress(address, catalog);
  return { ...withSystem(setup, system, catalog), view: "duel", sides, rules };
}

const rulePairs = (rules) => [...rules].map(([name, value]) => [`rule.${name}`, value]);

// duelPairs returns the part of the address that says who fights, and by what rules.
export const duelPairs = ({ system, sides, rules }) =>
  [["system", system], ...sides.map(({ text }, side) => [sideNames[side], text]), ...rulePairs(rules)];

export const pinPairs = (pin) => pin.map(([name, value]) => [`pin.${name}`, value]);

export function writeAddress(setup, catalog) {
  const question = questionOf(setup, catalog);
  const pairs = question ? questionPairs(setup, question) : [["study", setup.study]];
  if (setup.view !== "duel") pairs.unshift(["view", setup.view]);
  if (setup.view === "duel" || !question) pairs.push(...pinPairs(setup.pin));
  // An "=" within a value needs no escape, and a link is easier to read without one.
  return pairs.map(([name, value]) => `${encode(name)}=${encode(value).replaceAll("%3D", "=")}`).join("&");
}

const encode = (text) => new URLSearchParams([["", text]]).toString().slice(1);

function questionPairs(setup, question) {
  const form = formOf(setup, question);
  const lineup = question.system ? [["system", setup.system], ...rulePairs(setup.rules)] : [];
  return [
    ...(question.args ? lineup : duelPairs(setup)),
    ...form.args.map(({ text }) => ["arg", text]),
    ...form.vary.slice(0, question.axes[1]).map((axis) => ["vary", axis]),
    ...form.best.map((path) => ["best", path]),
    ...question.params.filter(({ name }) => form.params[name]?.text && !isReplaced(name, question, form)).map(({ name }) => [name, form.params[name].text]),
    ...(question.log && setup.fight !== 1 ? [["fight", setup.fight]] : []),
  ];
}
