// The studies' view. A study's duels can be opened at once, while its findings
// are still being worked out.

import { writeAddress } from "./address.js";
import { card, readingsCard, warnings } from "./answer.js";
import { byId, count, el, fold, link } from "./dom.js";
import { chart } from "./figures.js";

const chosen = ({ catalog, setup }) => catalog.studies.find(({ name }) => name === setup.study);

export function studyList(bench) {
  const { catalog, setup } = bench;
  const study = chosen(bench);
  const pinned = new URLSearchParams(setup.pin.map(([name, value]) => [`pin.${name}`, value]));
  const duelRow = ({ name, address }, i) => el("li", {},
    address ? link([address, `${pinned}`].filter(Boolean).join("&"), { id: `duel${i}` }, name) : el("span", { title: "No system of this program can write this duel" }, name),
    el("span", { id: `duel${i}-score`, class: "number" }));
  return [
    el("nav", { class: "card studies", "aria-label": "Studies" }, catalog.studies.map(({ name, title }) =>
      link(writeAddress({ ...setup, study: name }), { id: `study-${name}`, "aria-current": name === setup.study && "page" }, title))),
    study?.duels && card("Open one of its duels", el("span", { class: "quiet" }, "A's score"), el("ul", { class: "duels" }, study.duels.map(duelRow))),
  ];
}

export function showStudy(answer, bench) {
  const { title, source, duels = [] } = chosen(bench);
  const { counts, scores, findings = [] } = answer.study;
  duels.forEach(({ name }, i) => (byId(`duel${i}-score`).textContent = scores[name].text));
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
