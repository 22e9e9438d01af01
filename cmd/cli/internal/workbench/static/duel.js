// The duel's view: the odds, the pinned result, and one fight's log.

import { duelPairs, sideNames, withDuel } from "./address.js";
import { card, charts, findingsCard, readingsCard, storyCard, tablesCard, warnings } from "./answer.js";
import { byId, count, el, list } from "./dom.js";
import { table } from "./figures.js";

export function showDuel(answer, bench) {
  const { duel } = answer;
  return {
    headline: odds(answer, bench),
    highlights: [duel.standing && standingCard(duel), warnings(answer)],
    details: [
      duel.pinned && pinnedCard(duel.pinned, bench),
      charts(answer, 0, 1),
      storyCard(duel.story, bench),
      findingsCard(answer.findings),
      charts(answer, 1),
      tablesCard(answer, "duel"),
      readingsCard(answer),
    ],
  };
}

function odds({ duel, method, warnings }, { setup, change }) {
  const [a, b] = duel.wins;
  return [
    el("div", { class: "odds" }, duel.wins.map(({ text }, side) => {
      const [figure, margin] = text.split(" ± ");
      return el("p", { class: sideNames[side] },
        el("span", { class: "who" }, el("b", {}, duel.names[side]), " wins"),
        el("strong", { id: `${sideNames[side]}-wins`, class: figure.length > 7 && "long" }, figure, margin && el("small", {}, ` ± ${margin}`)),
        duel.pinned?.changes && el("span", { class: "change" }, duel.pinned.wins[side]));
    })),
    el("div", { class: "bar", "aria-hidden": "true" }, share("a", a.value), share("neither", 1 - a.value - b.value), share("b", b.value)),
    el("div", { class: "footing" },
      el("dl", {}, duel.rest.map(({ label, text }) => el("div", {}, el("dt", {}, label), el("dd", {}, text)))),
      el("p", { class: "quiet method" }, method),
      warnings && el("button", { id: "to-warnings", class: "slight", "aria-label": count(warnings.length, "warning"), onclick: () => byId("warnings").scrollIntoView() }, `⚠ ${warnings.length}`),
      el("button", { id: "pin", onclick: () => change({ pin: duelPairs(setup) }) }, setup.pin.length ? "Pin this instead" : "Pin to compare")),
  ];
}

function share(name, chance) {
  const part = el("span", { class: name });
  part.style.width = `${100 * Math.max(chance, 0)}%`;
  return part;
}

function standingCard({ standing }) {
  const row = ({ label, text, value }, side) => el("li", {},
    el("span", {}, label), el("b", { class: "number" }, text), el("div", { class: "bar", "aria-hidden": "true" }, share(sideNames[side], value)));
  return card("Still standing at the end", null, el("div", { id: "standing", class: "standing", tabindex: 0 },
    standing.map((members, side) => el("ul", { "aria-label": `Side ${sideNames[side].toUpperCase()}` }, members.map((member) => row(member, side))))));
}

export const unpinButton = ({ change }) => el("button", { id: "unpin", class: "slight", onclick: () => change({ pin: [] }) }, "Unpin");

function pinnedCard(pinned, bench) {
  const restore = () => bench.change(withDuel(bench.setup, bench.setup.pin, bench.catalog));
  const tools = el("div", {}, pinned.changes && el("button", { id: "restore", class: "slight", onclick: restore }, "Restore"), unpinButton(bench));
  return card("Against the pinned duel", tools, el("div", { id: "pinned" }, pinned.changes
    ? [list(pinned.changes, { class: "changes" }), table(pinned.table)]
    : el("p", { class: "quiet" }, "Pinned. Now change something, to see the difference that it makes.")));
}
