// Runs the engine. The first message is its compiled module, and Go reads the rest.

importScripts("wasm_exec.js");

// Go prints a panic and exits, so the start of what it printed is the cause.
let printed = "";
fs.writeSync = (_, bytes) => {
  printed = (printed + new TextDecoder().decode(bytes)).slice(-20_000);
  return bytes.length;
};

function stopped(cause) {
  postMessage(JSON.stringify({ stopped: printed.match(/^(panic|fatal error): .*/m)?.[0] ?? cause }));
}

onerror = (message) => (stopped(message), true);

onmessage = async ({ data: module }) => {
  onmessage = null;
  try {
    const go = new Go();
    go.exit = (status) => stopped(printed.trim().split("\n").at(-1) || `exit status ${status}`);
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    stopped(error.message);
  }
};
