// Charts and tables, and their downloads.

import { count, el, fold } from "./dom.js";

const numeric = /^([✗?] ?)?[-+−]?[\d.]/;

export function table({ title, headers, rows = [], marked = [], left_out: leftOut }) {
  const kinds = headers.map((_, column) => column > 0 && rows.some((row) => numeric.test(row[column])) && "number");
  const cell = (row) => (text, column) =>
    el(column ? "td" : "th", { class: marked[row]?.[column] ? "number refuted" : kinds[column], scope: !column && "row" }, text);
  return [
    el("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": title },
      el("table", {},
        el("thead", {}, el("tr", {}, headers.map((text, column) => el(text ? "th" : "td", { class: kinds[column], scope: text && "col" }, text)))),
        el("tbody", {}, rows.map((row, i) => el("tr", {}, row.map(cell(i))))))),
    leftOut && el("p", { class: "quiet" }, `The CSV has ${count(leftOut, "more row")}.`),
  ];
}

// chart shows the engine's SVG as an image, in which nothing can run.
export function chart(id, { title, subtitle, svg, csv, table: numbers }) {
  const [, width, height] = svg.match(/viewBox="0 0 (\d+) (\d+)"/);
  const sized = svg.replace("<svg ", `<svg width="${width}" height="${height}" `);
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(sized)}`, alt: `${title}. ${subtitle}`, width, height });
  const frame = el("div", { class: "frame" }, image);
  const enlarge = ({ target }) => target.setAttribute("aria-pressed", frame.classList.toggle("enlarged"));
  return el("figure", { class: "chart" },
    frame,
    el("div", { class: "downloads", role: "group", "aria-label": title },
      el("button", { id: `${id}-enlarge`, class: "slight enlarge", "aria-pressed": "false", onclick: enlarge }, "Enlarge"),
      download(`${id}-png`, "PNG", title, () => rasterise(image, width, height)),
      download(`${id}-svg`, "SVG", title, () => new Blob([svg], { type: "image/svg+xml" })),
      downloadCSV(`${id}-csv`, title, csv)),
    fold(`${id}-numbers`, "Numbers", table(numbers)));
}

// The byte order mark tells a spreadsheet that the text is UTF-8.
export const downloadCSV = (id, title, csv) => download(id, "CSV", title, () => new Blob(["\ufeff", csv], { type: "text/csv" }));

function download(id, format, title, makeBlob) {
  const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) ?? "chart";
  const save = async () => {
    const href = URL.createObjectURL(await makeBlob());
    el("a", { href, download: `${name}.${format.toLowerCase()}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return el("button", { id, class: "slight", "aria-label": `Download ${format}`, onclick: save }, `↓ ${format}`);
}

// The browser draws the PNG, so that long work is not done a second time for it.
async function rasterise(image, width, height) {
  await image.decode();
  const canvas = el("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
