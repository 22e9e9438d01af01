// A side is its text, and nothing else. These functions find its members and keys, so
// that a control can show and change one value and leave the rest as it was typed.
// They accept any text. Only the engine says what a text means: they follow its scanner,
// in package keys, and sidetext_test.go holds them to it.

const space = "\\s\\u0085\\u200b";
const closers = { '"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»" };
const quoted = Object.entries(closers).map(([open, close]) => `${open}(?:[^${close}]|${close}${close})*${close}`).join("|");
const wholeQuotation = new RegExp(`^(?:${quoted})$`);
const quotationOrBar = new RegExp(`=[${space}]*(?:${quoted})|\\|`, "g");
const word = new RegExp(`([^${space},;=]+)(?:([${space}]*=[${space}]*)(${quoted})?)?`, "g");

// An "=" after this is part of dice, as in 2d6ro<=2.
const compares = /[<>]$|(^|[^a-z])d([\d%{]|f)/i;

const fold = (name) => name.toLowerCase().replace(/\p{Cf}|(?<=.)[\p{Pd}_]/gu, "");
const standsAlone = (info) => info?.kind === "flag" || (info?.kind === "word" && info.words.includes("on"));

// maskMarkdown puts a dash for each "|" of a table, and each "=" that underlines a heading.
function maskMarkdown(text) {
  const lines = text.split("\n");
  const inTable = (i) => lines[i]?.includes("|") && !lines[i].includes("=");
  for (const [i, line] of lines.entries()) {
    if (line.includes("===") && /^[=>\s]*$/.test(line)) lines[i] = line.replaceAll("=", "-");
    if (!inTable(i) || !inTable(i - 1) || !line.includes("-") || /[^-|:>\s]/.test(line)) continue;
    for (let row = i - 1; inTable(row); row++) lines[row] = lines[row].replaceAll("|", "-");
  }
  return lines.join("\n");
}

export function splitMembers(text) {
  const bars = [...maskMarkdown(text).matchAll(quotationOrBar)].filter(([match]) => match === "|").map(({ index }) => index);
  return [-1, ...bars].map((bar, i) => text.slice(bar + 1, bars[i]));
}

// readMember returns { line, pairs }. The line is what comes before the keys, such as a
// pasted stat line. Each pair has a key, a value, and its start and end in the text.
export function readMember(text, infos) {
  const bySpelling = new Map(infos.flatMap((info) => [info.name, ...(info.aliases ?? [])].map((spelling) => [fold(spelling), info])));
  const words = [...maskMarkdown(text).matchAll(word)].map(({ 0: whole, 1: name, 2: equals, 3: quotation, index }) => {
    const info = bySpelling.get(fold(name));
    return { name, info, assigns: equals && (info || !compares.test(name)), quotation, start: index, end: index + whole.trimEnd().length };
  });
  let first = words.findIndex(({ assigns }) => assigns);
  if (first < 0) first = words.length;
  // A flag that ends pasted text may be prose, so it stays in the line, for the engine to judge.
  if (words.slice(0, first).every(({ info }) => standsAlone(info))) first = 0;

  const pairs = [];
  let open; // the pair whose value a further word would continue
  for (const { name, info, assigns, quotation, start, end } of words.slice(first)) {
    if (assigns) {
      pairs.push((open = { key: info?.name ?? name, start, end, value: quotation ?? "" }));
    } else if (open && (!info || !open.value)) {
      open.value = (open.value + text.slice(open.end, end)).trimStart();
      open.end = end;
    } else if (info) {
      pairs.push({ key: info.name, start, end, value: info.kind === "flag" ? "yes" : standsAlone(info) ? "on" : "" });
      open = null;
    }
  }
  for (const pair of pairs) pair.value = unquote(pair.value);
  return { line: text.slice(0, pairs[0]?.start).trim(), pairs };
}

function unquote(value) {
  const closer = closers[value[0]];
  return wholeQuotation.test(value) ? value.slice(1, -1).replaceAll(closer + closer, closer) : value;
}

// withKey returns a member's text with one key set, or taken away if the value is blank.
export function withKey(text, infos, key, value) {
  const { line, pairs } = readMember(text, infos);
  const isBare = value === "yes" && !line && infos.find(({ name }) => name === key)?.kind === "flag";
  const needsQuotes = /[\s|=",;]/.test(value) || value[0] in closers;
  const written = isBare ? key : `${key}=${needsQuotes ? `"${value.replaceAll('"', '""')}"` : value}`;
  const old = pairs.findLast((pair) => pair.key === key);
  if (!value.trim()) return old ? (text.slice(0, old.start) + text.slice(old.end).trimStart()).trim() : text;
  if (old) return text.slice(0, old.start) + written + text.slice(old.end);
  return [text.trim(), written].join(line.includes("\n") && !pairs.length ? "\n" : " ").trim();
}

// A pasted block may begin or end with a table, which must keep its lines to itself.
export function joinMembers(members) {
  const texts = members.map((member) => member.trim());
  return texts.join(texts.some((text) => text.includes("\n")) ? "\n\n|\n\n" : " | ");
}

// writeMember returns the text of a member whose values are given in a map.
export function writeMember(values, infos) {
  const place = ([key]) => infos.findIndex(({ name }) => name === key);
  return [...values].sort((x, y) => place(x) - place(y)).map(([key, value]) => withKey("", infos, key, value)).filter(Boolean).join(" ");
}
