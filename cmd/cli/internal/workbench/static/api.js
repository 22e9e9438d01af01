// The two requests that the page makes: of the server or, on a static site, of the
// engine in a worker.

const triesWhenBusy = 4;
const unreachable = "The workbench cannot be reached: start it again in its terminal, then try again.";

export const onSite = document.querySelector("meta[name=engine]") !== null;
const engine = onSite && import("./engine.js");

export const fetchCatalog = async () => (engine ? (await engine).load() : (await fetch("api/catalog")).json());

// ask yields the events of the reply to an address, of which the last is an answer
// or a fault. Once the signal aborts it yields no more, and the work stops.
export async function* ask(address, signal) {
  yield* (engine ? (await engine).ask : askServer)(address, signal);
}

async function* askServer(address, signal) {
  let message = unreachable;
  try {
    const response = await post(address, signal);
    if (response.ok) {
      for await (const line of lines(response.body)) {
        if (signal.aborted) return;
        const event = JSON.parse(line);
        yield event;
        if (event.answer || event.fault) message = "";
      }
    } else {
      message = await response.text();
    }
  } catch {
    // The connection was lost, or given up.
  }
  if (message && !signal.aborted) yield { fault: { message, passing: true } };
}

async function post(address, signal) {
  for (let tries = 1; ; tries++) {
    const response = await fetch("api/answer", { method: "POST", body: new URLSearchParams(address), signal });
    if (response.status !== 503 || tries === triesWhenBusy) return response;
    await new Promise((resume) => setTimeout(resume, 250 * tries));
  }
}

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}
