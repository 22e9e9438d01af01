// Asking for the set-up's answer and showing it: progress, faults and results.

import { writeAddress } from "./address.js";
import { ask } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { unpinButton } from "./duel.js";
import { controlAt, showReading } from "./editor.js";
import { showError } from "./fields.js";
import { showChoosers } from "./question.js";

// Work that ends sooner than this, in milliseconds, shows no progress.
const briefWork = 400;

const page = document.querySelector("main");
let current = new AbortController();
let reading = Promise.resolve({});

// understood returns the server's reading of the latest set-up.
export const understood = () => reading;

// work cancels any older request, waits for a pause in the typing, and asks.
export async function work(bench, view, pause = 0) {
  current.abort();
  const { signal } = (current = new AbortController());
  let settle;
  reading = new Promise((resolve) => (settle = resolve));
  page.setAttribute("aria-busy", "true");

  const again = (label) => el("button", { id: "again", onclick: () => work(bench, view) }, label);
  const stop = () => {
    current.abort();
    finish(true, el("p", {}, "Stopped."), again("Run again"));
    byId("again").focus();
  };
  const progress = el("progress", { max: 100, "aria-label": "Progress" });
  const slow = setTimeout(() => {
    if (!signal.aborted) showStatus(true, "Working", progress, el("button", { id: "stop", onclick: stop }, "Stop"));
  }, pause + briefWork);

  await new Promise((resume) => setTimeout(resume, pause));
  for await (const event of ask(writeAddress(bench.setup), signal)) {
    if (event.understood) {
      settle(event.understood);
      event.understood.sides.forEach((side, i) => side && showReading(bench, i, side));
      showChoosers(bench);
    } else if (event.percent) {
      progress.value = event.percent;
    } else if (event.fault) {
      clearTimeout(slow);
      showFault(bench, event.fault, event.fault.passing && again("Try again"));
    } else {
      clearTimeout(slow);
      showResult(view.show(event.answer, bench));
    }
  }
  clearTimeout(slow);
  settle({});
}

function showResult({ headline, details }) {
  showError(null);
  fill(byId("headline"), headline);
  fill(byId("details"), details);
  finish(false);
}

function showFault(bench, fault, remedy) {
  const control = controlAt(bench.setup, fault);
  showError(control, control?.matches("textarea") ? fault.message : fault.cause);
  const message = fault.message.replace(/^./, (first) => first.toUpperCase());
  finish(true,
    el("p", { id: "fault" }, message),
    remedy,
    fault.pin && unpinButton(bench),
    control && el("button", { id: "go-to-error", onclick: () => control.focus() }, "Show me"));
}

function finish(stale, ...status) {
  showStatus(stale, status);
  page.setAttribute("aria-busy", "false");
}

// Stale results stay in place, so that the page does not jump, but fade and cannot be used.
function showStatus(stale, ...status) {
  fill(byId("status"), status);
  byId("headline").inert = byId("details").inert = stale;
}
