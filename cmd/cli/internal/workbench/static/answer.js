// The parts that all answers share. A view gives { headline, details } for one.

import { el, fold, list } from "./dom.js";
import { chart, downloadCSV, table } from "./figures.js";

export function showAnswer(answer, { setup }) {
  const [chief, ...others] = answer.findings;
  return {
    headline: [el("p", { class: "finding" }, chief), el("p", { class: "quiet" }, answer.method)],
    details: [
      warnings(answer),
      charts(answer, 0, 1),
      findingsCard(others),
      charts(answer, 1),
      tablesCard(answer, setup.view),
      readingsCard(answer),
    ],
  };
}

export const warnings = (answer) => list(answer.warnings, { class: "warnings" });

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
