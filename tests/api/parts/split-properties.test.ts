/** A random town, split at random into files and tables, gives the results of the same town in one file. */
import { describe, expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { randomFrom, seeds } from "../../support/random.js";
import { FEATURES, PLAIN_AND_FEATURED, randomTown } from "../../support/random-town.js";
import { blocksOf, locationsOf } from "../../support/records.js";
import { partsOf } from "./support.js";

const isRecord = (value) => typeof value === "object" && !Array.isArray(value);

/** A cell holds no list of records, and no JSON of the game's own. */
const fitsRow = (record) =>
  Object.entries(record).every(
    ([key, value]) => key !== "data" && (isRecord(value) ? fitsRow(value) : ![value].flat().some(isRecord)),
  );

/** Nested fields become dotted columns. */
const cellsOf = (record, prefix = "") =>
  Object.entries(record).flatMap(([key, value]) =>
    isRecord(value) ? cellsOf(value, `${prefix}${key}.`) : [[prefix + key, [value].flat().join("|")]],
  );

function csvOf(records) {
  const rows = records.map((record) => Object.fromEntries(cellsOf(record)));
  // A condition's words name its variables in the order of their columns, and a random town writes them sorted.
  const headers = [...new Set(rows.flatMap(Object.keys))].sort();
  return [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ""))].join("\n");
}

/** The pieces of one NPC, each a file's content. The first names the NPC, and so gives it its place in the cast. */
function splitNpc({ chance, pick }, npc) {
  const { registry, schedule, ...rest } = npc;
  const { npcId } = npc;
  if (chance(0.3))
    return [
      pick([npc, { npcs: [npc] }, { npcs: { [npcId]: { ...npc, npcId: undefined } } }, { into: "npcs", rows: [npc] }]),
    ];
  const pieces = [rest, { npcId, ...registry }];
  if (!schedule) return pieces;
  const { blocks, variants, ...others } = schedule;
  const variantRows = variants.map(({ blocks, ...variant }) => ({ npcId, ...variant }));
  const blockRows = [{ blocks }, ...variants].flatMap(({ variantId = "", blocks = [] }) =>
    blocks.map(({ when, ...block }) => ({ npcId, variantId, ...block, ...(when && { blockWhen: when }) })),
  );
  if (chance(0.4) || ![...blockRows, ...variantRows].every(fitsRow)) return [...pieces, { npcId, ...schedule }];
  return [
    ...pieces,
    { npcId, blocks: [], ...others },
    csvOf(blockRows),
    ...(variants.length ? [csvOf(variantRows)] : []),
  ];
}

const TABLES = ["activities", "locations", "waypoints", "routes", "weatherRules", "expectations"];

function splitList({ int, pick }, key, items) {
  const cut = int(0, items.length);
  const asPart = (some) =>
    some.length && TABLES.includes(key)
      ? pick([{ [key]: some }, { into: key, rows: some }, ...(some.every(fitsRow) ? [csvOf(some)] : [])])
      : { [key]: some };
  return [asPart(items.slice(0, cut)), asPart(items.slice(cut))];
}

/** Each file includes a run of those that follow it, so that the order of reading is the order of the pieces. */
function split(random, { npcs, ...contract }) {
  const pieces = Object.entries(contract).flatMap(([key, value]) =>
    Array.isArray(value) ? splitList(random, key, value) : [{ [key]: value }],
  );
  pieces.push(...npcs.flatMap((npc) => splitNpc(random, npc)));
  const files = { "town/townclock.json": { include: [] } };
  const open = [{ folder: "town", include: files["town/townclock.json"].include }];
  for (const [index, piece] of pieces.entries()) {
    open.length = random.int(1, open.length);
    const parent = open.at(-1);
    const name = `${random.pick(["", "", "more/"])}${index}.${typeof piece === "string" ? "csv" : "json"}`;
    const path = `${parent.folder}/${name}`;
    parent.include.push(
      piece.into ? { path: name, into: piece.into } : random.pick([name, name.replace(/\.\w+$/, ".*")]),
    );
    files[path] = piece.into ? piece.rows : piece;
    if (typeof piece === "string" || piece.into) continue;
    files[path] = { ...piece, include: [] };
    open.push({ folder: path.replace(/\/[^/]*$/, ""), include: files[path].include });
  }
  const [root, ...others] = partsOf(files);
  return [root, ...random.shuffled(others)];
}

const POSITIONS = new Set(["file", "sheet", "pointer", "line", "column", "endLine", "endColumn", "source"]);

/** Issues are listed in the order of their files. A scenario's can have a related place only in a file with a name. */
function withoutPositions(result) {
  const { issues, ...rest } = JSON.parse(
    JSON.stringify(result, (key, value) => (POSITIONS.has(key) ? undefined : value)),
  );
  return {
    ...rest,
    issues: issues
      .map((issue) => JSON.stringify(issue.document === "scenario" ? { ...issue, related: [] } : issue))
      .sort(),
  };
}

describe.each(PLAIN_AND_FEATURED)("a %s town", (_, features) => {
  test.each(seeds(features.length ? 30 : 60))("of seed %d", (seed) => {
    const { contract, scenario } = randomTown(seed, { faults: seed % 3 === 0, features });
    const parts = split(randomFrom(seed), contract);
    const calls = {
      describe: (town) => townclock.describe(town),
      simulate: (town) => townclock.simulate(town, scenario),
      verify: (town) => townclock.verify(town, { budget: 300 }),
      evaluate: (town) => townclock.evaluateInterruption(townclock.requestAt(town, scenario, "n1", 700).request),
    };
    const bundle = townclock.bundle(parts).contract;
    for (const [name, call] of Object.entries(calls)) {
      const expected = withoutPositions(call(contract));
      expect(withoutPositions(call(parts)), name).toEqual(expected);
      if (bundle) expect(withoutPositions(call(bundle)), `${name} of the bundle`).toEqual(expected);
    }
    expect(bundle === null).toBe(!townclock.validate(contract).valid);
    expect(townclock.diff(contract, parts, { budget: 300 }).changes).toEqual([]);
  });
});

test.each(seeds(20))("a bundle and a description give back the data of town %d as it was written", (seed) => {
  const { contract } = randomTown(seed, { features: FEATURES });
  const parts = split(randomFrom(seed), contract);
  const dataOf = (records) => records.map(({ data }) => data ?? null);
  const written = [contract.npcs, contract.npcs.flatMap(blocksOf), locationsOf(contract)].map(dataOf);

  const bundle = JSON.parse(townclock.bundle(parts).contract);
  expect([bundle.npcs, bundle.npcs.flatMap(blocksOf), locationsOf(bundle)].map(dataOf)).toEqual(written);

  const { npcs, places } = townclock.describe(parts);
  const described = locationsOf(contract).map(({ locationId }) =>
    places.find((place) => place.locationId === locationId),
  );
  expect([npcs, npcs.flatMap(({ blocks }) => blocks), described].map(dataOf)).toEqual(written);
});
