// The control of a table or roster, which is pasted or opened from a file.

import { putFile } from "./address.js";
import { ask } from "./api.js";
import { byId, el, sentence } from "./dom.js";
import { asTyped, showError } from "./fields.js";

export function fileField(bench, { name, label, help, default: sample }) {
  const id = `param-${name}`;
  const { form } = bench;
  const take = (text) => {
    if (!putFile(form, name, text)) return bench.typed(id);
    bench.change();
    byId(id).setSelectionRange(text.length, text.length);
  };
  const open = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    const { answer, fault } = await readText(file, bench.catalog.file_bytes);
    target.value = ""; // so that the same file can be opened again
    if (bench.form !== form) return;
    if (fault) showError(byId(id), `${file.name}: ${sentence(fault.message)}`);
    else take((byId(id).value = answer.text ?? ""));
  };
  const picker = el("input", { id: `${id}-file`, type: "file", hidden: true, onchange: open });
  return el("div", { class: "field file" },
    el("div", { class: "heading" },
      el("label", { for: id }, label),
      el("button", { id: `${id}-open`, class: "slight", onclick: () => picker.click() }, "Open a file…")),
    picker,
    el("textarea", { id, rows: 4, wrap: "off", placeholder: sample, "aria-describedby": `${id}-help`, ...asTyped, oninput: ({ target }) => take(target.value) }, form.params[name].text),
    el("small", { id: `${id}-help`, class: "help" }, help));
}

// The engine turns the bytes into text, so that a file reads as it does in a command.
async function readText(file, limit) {
  if (file.size > limit) return { fault: { message: `the file is over the limit of ${limit / 2 ** 20} MiB: split it, or take out what is not needed` } };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (reader.error) return { fault: reader.error };
  let last;
  for await (last of ask(new URLSearchParams({ open: reader.result.split(",")[1] ?? "" }).toString(), new AbortController().signal));
  return last;
}
