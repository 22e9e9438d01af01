// The studies' view. A study's duels can be opened at once, while its findings
// are still being worked out.

import { pinPairs, withDuel } from "./address.js";
import { card, readingsCard, warnings } from "./answer.js";
import { byId, count, el, fill, fold, link } from "./dom.js";
import { chart } from "./figures.js";
import { hrefOf } from "./links.js";

const chosen = ({ catalog, setup }) => catalog.studies.find(({ name }) => name === setup.study);

export function studyList(bench) {
  const { catalog, setup } = bench;
  const study = chosen(bench);
  return [
    el("nav", { class: "card studies", "aria-label": "Studies" }, catalog.studies.map(({ name, title }) =>
      link(hrefOf(bench.address({ study: name })), () => bench.go({ study: name }), { id: `study-${name}`, "aria-current": name === setup.study && "page" }, title))),
    study?.duels && card("Open one of its duels", el("span", { class: "quiet" }, "A's score"), el("ul", { id: "duels", class: "duels" }, duelRows(study.duels, bench))),
  ];
}

// A duel opens with the pin kept, to be compared with it.
function duelRows(duels, { setup, catalog, go }) {
  const withPin = (address) => new URLSearchParams([...new URLSearchParams(address), ...pinPairs(setup.pin)]).toString();
  return duels.map(({ name, address, score }, i) => el("li", {},
    address ? link(hrefOf(withPin(address)), () => go(withDuel(setup, address, catalog)), { id: `duel${i}` }, name) : el("span", {}, name),
    el("span", { class: "number" }, score)));
}

export function showStudy(answer, bench) {
  const { title, source } = chosen(bench);
  const { counts, duels, findings = [] } = answer.study;
  if (duels) fill(byId("duels"), duelRows(duels, bench));
  const cards = findings.map(findingCard);
  cards[0]?.querySelector("details")?.setAttribute("open", "");
  const tally = ["holds", "refuted", "inconclusive"].filter((name) => counts[name]);
  return {
    headline: [
      el("h2", { class: "finding" }, title),
      source && el("p", { class: "quiet" }, source),
      el("p", { class: "tally" }, counts.claims || !counts.questions ? count(counts.claims, "claim") : count(counts.questions, "question"),
        tally.map((name) => verdict(name, tallied(name, counts[name])))),
      tally.length && el("p", { class: "quiet" }, "Each heading below is what was found. The mark under it judges the claims that were tested."),
    ],
    details: [warnings(answer), cards, readingsCard(answer)],
  };
}

const signs = { holds: "✓", refuted: "✗", inconclusive: "?" };
const outcomes = { holds: "the claims tested hold", refuted: "a claim tested is refuted", inconclusive: "a claim tested is not settled" };

const verdict = (name, text) => el("span", { class: `verdict ${name}` }, `${signs[name]} ${text}`);

const tallied = (name, n) => `${n} ${name === "holds" && n > 1 ? "hold" : name}`;

const findingCard = (finding, i) =>
  el("article", { class: "card" },
    el("div", { class: "heading" }, el("h2", {}, finding.headline)),
    el("p", { class: "prose" }, finding.text),
    finding.verdict && el("p", { class: "tally" }, verdict(finding.verdict, outcomes[finding.verdict])),
    finding.charts?.map((drawn, j) => fold(`finding${i}-${j}`, drawn.title, chart(`finding${i}-${j}`, drawn))));
