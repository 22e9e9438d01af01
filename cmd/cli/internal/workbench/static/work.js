// Asking for the set-up's answer and showing it: progress, faults and results.

import { sideNames } from "./address.js";
import { ask } from "./api.js";
import { byId, el, fill, rescueFocus, sentence } from "./dom.js";
import { unpinButton } from "./duel.js";
import { showError } from "./fields.js";
import { showUnderstood } from "./question.js";
import { controlOfSide, showReadings } from "./side.js";

// Work that ends sooner than this, in milliseconds, shows no progress.
const briefWork = 400;

const page = document.querySelector("main");
const parts = ["headline", "highlights", "details"]; // of an answer, by id
let current = new AbortController();
let reading = Promise.resolve({});

// understood returns the engine's reading of the latest set-up.
export const understood = () => reading;

export const clearAnswer = () => ["status", ...parts].forEach((id) => fill(byId(id)));

// work cancels any older request, waits for a pause in the typing, and asks. It resolves
// to false if it was cancelled in its turn.
export async function work(bench, pause = 0) {
  current.abort();
  const { signal } = (current = new AbortController());
  let settle;
  reading = new Promise((resolve) => (settle = resolve));
  page.setAttribute("aria-busy", "true");

  const again = (label) => el("button", { id: "again", onclick: () => work(bench) }, label);
  const stop = () => {
    current.abort();
    finish(true, el("p", {}, "Stopped."), again("Run again"));
    byId("again").focus();
  };
  const label = el("p", { id: "working" }, "Working");
  const progress = el("progress", { max: 100, "aria-label": "Progress" });
  const slow = setTimeout(() => {
    if (signal.aborted) return;
    showError(null); // it was about an older set-up
    showStatus(true, label, progress, el("button", { id: "stop", onclick: stop }, "Stop"));
  }, pause + briefWork);

  await new Promise((resume) => setTimeout(resume, pause));
  for await (const event of ask(bench.address(), signal)) {
    if (event.understood) {
      const { sides, fields } = event.understood;
      settle(event.understood);
      showReadings({ ...fields, ...Object.fromEntries(sideNames.map((name, i) => [name, sides[i]])) });
      showUnderstood(bench, event.understood);
    } else if (event.percent) {
      progress.value = event.percent;
    } else if (event.slow) {
      label.textContent = event.slow;
    } else if (event.fault) {
      clearTimeout(slow);
      showFault(bench, event.fault, event.fault.passing && again("Try again"));
    } else if (event.answer) {
      clearTimeout(slow);
      showResult(bench.view.show(event.answer, bench));
    }
  }
  clearTimeout(slow);
  settle({});
  return !signal.aborted;
}

function showResult(shown) {
  showError(null);
  for (const id of parts) fill(byId(id), shown[id]);
  finish(false);
}

// A field that is still blank is asked for, and not marked as a mistake.
function showFault(bench, fault, remedy) {
  const control = controlAt(fault);
  showError(fault.blank ? null : control, control?.matches("textarea") ? fault.message : fault.cause);
  finish(true,
    el("p", { id: fault.blank ? "prompt" : "fault" }, sentence(fault.message)),
    remedy,
    fault.pin && unpinButton(bench),
    control && el("button", { id: "go-to-error", onclick: () => control.focus() }, "Show me"));
}

// controlAt finds the control that a fault belongs beside, if any.
function controlAt(fault) {
  if (fault.axis !== undefined) return byId(`axis${fault.axis}-values`);
  if (fault.rule) return byId(`rule.${fault.key}`);
  const field = fault.field ?? fault.side?.toLowerCase();
  return field && (controlOfSide(field, fault) ?? byId(`${field}-text`) ?? byId(`param-${field}`) ?? byId(`param-${field}-key`));
}

function finish(stale, ...status) {
  showStatus(stale, status);
  page.setAttribute("aria-busy", "false");
}

// Stale results stay in place, so that the page does not jump, but fade and cannot be used.
function showStatus(stale, ...status) {
  fill(byId("status"), status);
  for (const id of parts) byId(id).inert = stale;
  rescueFocus();
}
