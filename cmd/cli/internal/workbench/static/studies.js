// The studies' view. A study's duels can be opened at once, while its findings
// are still being worked out.

import { pinPairs, writeAddress } from "./address.js";
import { card, readingsCard, warnings } from "./answer.js";
import { byId, count, el, fill, fold, link } from "./dom.js";
import { chart } from "./figures.js";

const chosen = ({ catalog, setup }) => catalog.studies.find(({ name }) => name === setup.study);

export function studyList(bench) {
  const { catalog, setup } = bench;
  const study = chosen(bench);
  return [
    el("nav", { class: "card studies", "aria-label": "Studies" }, catalog.studies.map(({ name, title }) =>
      link(writeAddress({ ...setup, study: name }), { id: `study-${name}`, "aria-current": name === setup.study && "page" }, title))),
    study?.duels && card("Open one of its duels", el("span", { class: "quiet" }, "A's score"), el("ul", { id: "duels", class: "duels" }, duelRows(study.duels, setup))),
  ];
}

// A duel opens with the pin kept, to be compared with it.
function duelRows(duels, { pin }) {
  const withPin = (address) => new URLSearchParams([...new URLSearchParams(address), ...pinPairs(pin)]);
  return duels.map(({ name, address, score }, i) => el("li", {},
    address ? link(withPin(address), { id: `duel${i}` }, name) : el("span", {}, name),
    el("span", { class: "number" }, score)));
}

export function showStudy(answer, bench) {
  const { title, source } = chosen(bench);
  const { counts, duels, findings = [] } = answer.study;
  if (duels) fill(byId("duels"), duelRows(duels, bench.setup));
  const cards = findings.map(findingCard);
  cards[0]?.querySelector("details")?.setAttribute("open", "");
  const tally = ["holds", "refuted", "inconclusive"].filter((name) => counts[name]);
  return {
    headline: [
      el("h2", { class: "finding" }, title),
      source && el("p", { class: "quiet" }, source),
      el("p", { class: "tally" }, count(counts.claims, "claim"), tally.map((name) => verdict(name, `${counts[name]} `))),
    ],
    details: [warnings(answer), cards, readingsCard(answer)],
  };
}

const signs = { holds: "✓", refuted: "✗", inconclusive: "?" };

function verdict(name, number = "") {
  const word = name === "holds" && number && number !== "1 " ? "hold" : name;
  return el("span", { class: `verdict ${name}` }, `${signs[name]} ${number}${word}`);
}

const findingCard = (finding, i) =>
  el("article", { class: "card" },
    el("div", { class: "heading" }, el("h2", {}, finding.headline), finding.verdict && verdict(finding.verdict)),
    el("p", { class: "prose" }, finding.text),
    finding.charts?.map((drawn, j) => fold(`finding${i}-${j}`, drawn.title, chart(`finding${i}-${j}`, drawn))));
