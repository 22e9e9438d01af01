// The set-up, and the address that holds all of it. The server reads the same address.
//
// A side is { text, members }. Its members are maps from key to value. While text
// is not null the side is that text, and members are what was understood of it.

export const sideNames = ["a", "b"];

const memberKey = /^([ab])([1-9]\d?|100)?\.(.*)$/;

export function readAddress(query, catalog) {
  const given = new URLSearchParams(query);
  const name = given.get("system") ?? catalog.systems[0].name;
  const example = catalog.systems.find((system) => system.name === name)?.example;
  const hasSides = [...given.keys()].some((key) => sideNames.includes(key) || memberKey.test(key));
  return {
    view: given.get("view") ?? "duel",
    system: name,
    sides: readSides(hasSides ? given : new URLSearchParams(example)),
    rules: new Map(under("rule.", given)),
    vary: given.getAll("vary"),
    fight: Number(given.get("fight")) || 1,
    study: given.get("study") ?? catalog.studies[0]?.name,
    pin: under("pin.", given),
  };
}

const under = (prefix, given) =>
  [...given].filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]);

function readSides(given) {
  const sides = sideNames.map((name) => ({ text: given.get(name), members: [new Map()] }));
  for (const [name, value] of given) {
    const [, side, number = 1, key] = name.match(memberKey) ?? [];
    if (!side) continue;
    const { members } = sides[sideNames.indexOf(side)];
    while (members.length < number) members.push(new Map());
    members[number - 1].set(key, value);
  }
  return sides;
}

// owner names a member in an address: a, a2, a3 and so on.
export const owner = (side, member) => sideNames[side] + (member ? member + 1 : "");

// duelPairs returns the part of the address that says who fights, and by what rules.
export function duelPairs({ system, sides, rules }) {
  const pairsOf = (prefix, values) => [...values].map(([key, value]) => [`${prefix}.${key}`, value]);
  return [
    ["system", system],
    ...sides.flatMap(({ text, members }, side) =>
      text === null ? members.flatMap((member, i) => pairsOf(owner(side, i), member)) : [[sideNames[side], text]]),
    ...pairsOf("rule", rules),
  ];
}

export const pinPairs = (pin) => pin.map(([name, value]) => [`pin.${name}`, value]);

export function writeAddress(setup) {
  const query = new URLSearchParams([
    ...(setup.view === "duel" ? [] : [["view", setup.view]]),
    ...(setup.view === "studies" ? [["study", setup.study]] : []),
    ...duelPairs(setup),
    ...setup.vary.map((axis) => ["vary", axis]),
    ...(setup.fight === 1 ? [] : [["fight", setup.fight]]),
    ...pinPairs(setup.pin),
  ]);
  return query.toString();
}
