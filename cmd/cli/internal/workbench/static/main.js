// The page: it keeps the set-up, the address and the view in step.

import { readAddress, writeAddress } from "./address.js";
import { showAnswer } from "./answer.js";
import { fetchCatalog } from "./api.js";
import { offerCopies } from "./copy.js";
import { byId, fill, link } from "./dom.js";
import { showDuel } from "./duel.js";
import { editor } from "./editor.js";
import { axesCard, firstAxis, tacticsCard } from "./question.js";
import { showStudy, studyList } from "./studies.js";
import { understood, work } from "./work.js";

// A view's pause is its debounce delay, in milliseconds.
const views = [
  { name: "duel", title: "Duel", pause: 10, editor, show: showDuel },
  { name: "sweep", title: "Sweep", pause: 200, editor, show: showAnswer, axes: 2, question: (b) => axesCard(b, 2, "How does A's score change?") },
  { name: "balance", title: "Fair value", pause: 200, editor, show: showAnswer, axes: 1, question: (b) => axesCard(b, 1, "At what value is the fight fair?") },
  { name: "tactics", title: "Tactics", pause: 200, editor, show: showAnswer, question: tacticsCard },
  { name: "studies", title: "Studies", editor: studyList, show: showStudy },
];

const catalog = await fetchCatalog();
let view;
let lastTyped; // the id of the control whose edits share the present entry of the history

// The bench is the state that every part of the page shares.
const bench = {
  catalog,
  setup: null,
  system: null,
  // typed follows an edit that a control already shows.
  typed(id) {
    drawTabs();
    work(bench, view, view.pause);
    remember(id === lastTyped);
    lastTyped = id;
  },
  // change follows any other edit, and draws the controls afresh.
  change(changes) {
    open({ ...bench.setup, ...changes });
    remember(false);
  },
};

function remember(replace) {
  const address = `?${writeAddress(bench.setup)}`;
  if (address !== location.search) history[replace ? "replaceState" : "pushState"](null, "", address);
}

function open(setup) {
  const subject = (of) => `${of?.view} ${of?.view === "studies" ? of.study : of?.system}`;
  if (subject(setup) !== subject(bench.setup)) ["status", "headline", "details"].forEach((id) => fill(byId(id)));
  bench.setup = setup;
  bench.system = catalog.systems.find(({ name }) => name === setup.system);
  view = views.find(({ name }) => name === setup.view) ?? views[0];
  lastTyped = null;
  if (view.axes && bench.system) setup.vary = setup.vary.length ? setup.vary.slice(0, view.axes) : [firstAxis(bench)];

  document.title = `${view.title} · ${catalog.program}`;
  document.body.dataset.view = view.name;
  byId("copy-go").hidden = view.name !== "duel";
  drawTabs();
  fill(byId("question"), bench.system && view.question?.(bench));
  fill(byId("editor"), view.editor(bench));
  work(bench, view);
}

function drawTabs() {
  const offered = views.filter(({ name }) => name !== "studies" || catalog.studies.length);
  fill(byId("views"), offered.map(({ name, title }) =>
    link(writeAddress({ ...bench.setup, view: name }), { id: `view-${name}`, "aria-current": name === view.name && "page" }, title)));
}

// A plain click on a link within the page changes the set-up without a reload.
function follow(event) {
  const target = event.target.closest("a[href^='?']");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  bench.change(readAddress(target.search, catalog));
  scrollTo(0, 0);
}

const openAddress = () => open(readAddress(location.search, catalog));

byId("program").textContent = catalog.program;
addEventListener("click", follow);
addEventListener("popstate", openAddress);
offerCopies(understood);
openAddress();
remember(true);
