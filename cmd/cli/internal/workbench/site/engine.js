// The engine of a static site: WebAssembly in a worker, which worker_js.go answers from.
//
// One worker serves every request, and stops one when asked. It is replaced only if
// it crashes, or does not stop, as when a house rule never returns.

import { byId, el, fill } from "./dom.js";

// Cancelled work has this long to stop, in milliseconds.
const patience = 2000;

const meta = document.querySelector("meta[name=engine]");
const beside = (name) => new URL(name, import.meta.url).href;
const workerURL = globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: beside }).createScriptURL("worker.js") ?? beside("worker.js");

let compiled; // the WebAssembly module
let worker; // null after a crash, until it is needed again
let ready = false; // whether the worker takes requests yet
let lastId = 0;
const requests = new Map(); // those that the worker has not ended, by id

// load starts the engine, with its progress on the page, and returns the catalog.
export async function load() {
  const card = byId("loading");
  const total = Number(meta.dataset.bytes);
  const progress = el("progress", { max: total, value: 0, "aria-label": "Loading" });
  fill(card, el("p", {}, `Loading the engine (${(total / 1e6).toFixed(1)} MB). It runs in your browser.`), progress);
  try {
    compiled = await WebAssembly.compile(await download((bytes) => (progress.value += bytes)));
    progress.removeAttribute("value");
    const catalog = await new Promise(start);
    card.remove();
    return catalog;
  } catch (error) {
    fill(card, el("p", {}, `The engine could not be loaded: ${error.message}`), el("button", { onclick: () => location.reload() }, "Try again"));
    return new Promise(() => {}); // the page has nothing to show
  }
}

async function download(received) {
  // A kept copy is checked with the host, or it could answer by rules that have since changed.
  const response = await fetch(beside("engine.bin"), { cache: "no-cache" });
  if (!response.ok) throw new Error(`static/engine.bin has status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      received(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// start replaces the worker, and hands the new one the requests that are still wanted.
function start(started, failed) {
  retire();
  const own = (worker = new Worker(workerURL));
  const crashed = (cause) => {
    retire();
    failed?.(new Error(cause));
    for (const id of requests.keys()) receive(id, { fault: { message: `The engine stopped: ${cause}`, passing: true } });
  };
  worker.onerror = ({ message }) => own === worker && crashed(message ?? "static/worker.js could not be read");
  worker.onmessage = ({ data }) => {
    if (own !== worker) return;
    const { catalog, stopped, id, event } = JSON.parse(data);
    if (event) return receive(id, event);
    if (!catalog) return crashed(stopped);
    ready = true;
    started?.(catalog);
    for (const [id, { query }] of requests) worker.postMessage({ id, query });
  };
  worker.postMessage(compiled);
}

function retire() {
  worker?.terminate();
  worker = null;
  ready = false;
  for (const [id, { signal }] of requests) if (signal.aborted) forget(id);
}

const isLast = (event) => event.answer || event.fault;

function receive(id, event) {
  requests.get(id)?.deliver(event);
  if (isLast(event)) forget(id);
}

function forget(id) {
  requests.delete(id);
  meta.dataset.atWork = requests.size;
}

function cancel(id) {
  if (!requests.has(id)) return;
  if (!ready) return forget(id);
  worker.postMessage({ id });
  setTimeout(() => requests.has(id) && start(), patience);
}

// ask is as api.js describes it.
export async function* ask(address, signal) {
  if (signal.aborted) return;
  const id = ++lastId;
  const query = new URLSearchParams(address).toString();
  let deliver;
  const events = new ReadableStream({ start: (queue) => void (deliver = (event) => queue.enqueue(event)) }).getReader();
  requests.set(id, { query, signal, deliver });
  meta.dataset.atWork = requests.size;
  signal.addEventListener("abort", () => (deliver({}), cancel(id)), { once: true });
  if (ready) worker.postMessage({ id, query });
  else if (!worker) start();

  for (let event = {}; !isLast(event); ) {
    event = (await events.read()).value;
    if (signal.aborted) return;
    yield event;
  }
}
