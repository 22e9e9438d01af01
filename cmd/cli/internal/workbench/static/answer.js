// The parts that all answers share. A view gives { headline, highlights, details } for one.

import { el, fold, list } from "./dom.js";
import { chart, downloadCSV, table } from "./figures.js";

// In these views the main table says more than the main chart.
const tableFirst = ["check", "tournament", "rate"];

export function showAnswer(answer, bench) {
  const { view } = bench.setup;
  const [chief, ...others] = answer.findings ?? [];
  const [first, ...rest] = answer.tables ?? [];
  const leads = first && tableFirst.includes(view);
  return {
    headline: [el("p", { class: "finding" }, chief), el("p", { class: "quiet" }, answer.method)],
    highlights: warnings(answer),
    details: [
      leads && card(first.title, null, el("div", { id: "main-table" }, table(first))),
      charts(answer, 0, 1),
      findingsCard(others),
      charts(answer, 1),
      answer.story && storyCard(answer.story, bench),
      tablesCard(leads ? { ...answer, tables: rest } : answer, view),
      readingsCard(answer),
    ],
  };
}

export const warnings = (answer) => list(answer.warnings, { id: "warnings", class: "warnings", tabindex: 0 });

// charts makes a card for each chart from one index up to another.
export const charts = (answer, from, to) =>
  (answer.charts ?? []).slice(from, to).map((drawn, i) => el("div", { class: "card" }, chart(`chart${from + i}`, drawn)));

export const card = (title, tools, ...children) =>
  el("section", { class: "card" }, el("div", { class: "heading" }, el("h2", {}, title), tools), children);

export const findingsCard = (findings) => findings.length && card("In words", null, list(findings, { class: "prose" }));

export function tablesCard({ tables = [], csv }, name) {
  const sheets = tables.map((sheet, i) => sheet.detail
    ? fold(`table${i}`, sheet.title, table(sheet))
    : el("div", { class: sheet.headers.length < 3 && "slim" }, el("h3", {}, sheet.title), table(sheet)));
  return card("Numbers", downloadCSV("csv", name, csv), el("div", { class: "sheets" }, sheets));
}

export const readingsCard = ({ readings }) =>
  readings && el("div", { class: "card" }, fold("readings", "How the rules are read", list(readings, { class: "prose" })));

export function storyCard({ opening, rounds, ending }, { setup, change }) {
  const another = el("button", { id: "another", class: "slight", onclick: () => change({ fight: setup.fight + 1 }) }, "Roll another");
  const passage = (title, lines) => [el("dt", {}, title), el("dd", {}, lines.map((line) => el("p", {}, line)))];
  return card(`A sample fight, number ${setup.fight}`, another,
    el("dl", { id: "story", class: "story scroll", tabindex: 0, "aria-label": "The fight's log" },
      opening?.length && passage("Start", opening),
      rounds?.map((lines, i) => passage(`Round ${i + 1}`, lines?.length ? lines : ["Nothing happens."]))),
    el("p", { class: "ending" }, ending));
}
