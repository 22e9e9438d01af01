// The page: it keeps the set-up, the address and the view in step.

import { openForm, questionOf, readAddress, systemOf, writeAddress } from "./address.js";
import { showAnswer } from "./answer.js";
import { fetchCatalog } from "./api.js";
import { offerCopies } from "./copy.js";
import { byId, fill, rescueFocus } from "./dom.js";
import { showDuel } from "./duel.js";
import { editor } from "./editor.js";
import { amend, notePlace, recall, remember, showPlace } from "./history.js";
import { linkedAddress, showLinkNote } from "./links.js";
import { drawNavigation } from "./navigation.js";
import { questionCard } from "./question.js";
import { showStudy, studyList } from "./studies.js";
import { clearAnswer, understood, work } from "./work.js";

// A view's pause is its debounce delay, in milliseconds.
const usualView = { pause: 200, editor, show: showAnswer };
const views = {
  duel: { pause: 10, editor, show: showDuel },
  studies: { editor: studyList, show: showStudy },
};

const catalog = await fetchCatalog();

// The bench is the state that every part of the page shares. Its system, question and
// form are those of its set-up.
const bench = {
  catalog,
  address: (changes) => writeAddress({ ...bench.setup, ...changes }, catalog),
  // typed follows an edit that a control already shows.
  typed(id) {
    drawNavigation(bench);
    work(bench, bench.view.pause);
    edited(id);
  },
  // change follows any other edit, and draws the controls afresh.
  change(changes) {
    open({ ...bench.setup, ...changes });
    edited();
  },
  // go is a change that leads to another page, from which Back returns to the same place.
  go(changes) {
    notePlace();
    bench.change(changes);
    showPlace();
  },
  // amend follows a change that was not the user's.
  amend() {
    drawNavigation(bench);
    const address = bench.address();
    showLinkNote(address, bench.setup.cut);
    amend(bench.setup, address);
  },
};

function edited(id) {
  const address = bench.address();
  bench.setup.cut = false;
  showLinkNote(address);
  remember(bench.setup, address, id);
}

// open draws a set-up, and resolves to whether its answer came before another edit.
function open(setup) {
  const subject = (of) => `${of?.view} ${of?.view === "studies" ? of.study : of?.system}`;
  if (subject(setup) !== subject(bench.setup)) clearAnswer();
  const question = questionOf(setup, catalog);
  Object.assign(bench, {
    setup, question,
    system: systemOf(setup, catalog),
    form: question && openForm(setup, question),
    view: views[question?.name ?? setup.view] ?? usualView,
  });

  document.title = `${question?.title ?? "Studies"} · ${catalog.program}`;
  document.body.dataset.view = setup.view;
  document.body.classList.toggle("answer-first", Boolean(question && !question.args && setup.view !== "duel"));
  byId("copy-go").hidden = setup.view !== "duel";
  drawNavigation(bench);
  fill(byId("editor"), bench.view.editor(bench));
  fill(byId("question"), questionCard(bench));
  rescueFocus();
  return work(bench);
}

async function openEntry() {
  const { setup = readAddress(linkedAddress(), catalog), place } = recall();
  const moved = setup.view !== bench.setup?.view;
  const answered = open(setup);
  bench.amend();
  if (moved || place) showPlace(place);
  if (place && await answered) showPlace(place);
}

byId("program").textContent = catalog.program;
addEventListener("popstate", openEntry);
offerCopies(bench.address, understood);
openEntry();
