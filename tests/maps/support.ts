import { expect } from "vitest";
import { townclock } from "../support/engine.js";
import { everyFormat, tmx } from "./writers.js";

export const OPTIONS = { blocked: ["Walls"], tilesPerMinute: 1 };

/** The result, with the lists of its part. */
export function importFiles(files, options = {}) {
  const result = townclock.importTiled(files, { ...OPTIONS, ...options });
  return { ...result, ...JSON.parse(result.part) };
}

/** The maps are by their names. */
export function importMaps(maps, options) {
  const files = Object.entries(maps).map(([name, map]) => ({ path: `${name}.tmx`, content: tmx(map) }));
  return importFiles(files, options);
}

/** Checks that every format gives the same, and returns the result for TMX. */
export function importEachWay(map, options) {
  const [first, ...others] = everyFormat(map).map((file) => importFiles([file], options));
  const gist = ({ part, issues }) => [part, issues.map(({ code, message }) => [code, message]).sort()];
  for (const other of others) expect(gist(other)).toEqual(gist(first));
  return first;
}

export const positions = ({ locations }) =>
  Object.fromEntries(locations.map(({ locationId, position }) => [locationId, position]));

/** A town that includes the part, with one NPC who spends the morning at one place and the rest at another. */
export function townWith(part, from, to = from) {
  const blocks = [
    { blockId: "early", start: "00:00", end: "06:00", activity: "Idle", locationId: from },
    { blockId: "late", start: "06:00", end: "24:00", activity: "Idle", locationId: to },
  ];
  const root = { include: ["map.json"], weatherRules: [], npcs: [{ npcId: "ada", schedule: { blocks } }] };
  return [
    { path: "townclock.json", content: JSON.stringify(root) },
    { path: "map.json", content: part },
  ];
}

/** The minutes between any two locations, as the engine finds them in a town that includes the part. */
export function minutesIn({ part, locations }) {
  const { town, issues } = townclock.open(townWith(part, locations[0].locationId));
  expect(issues).toEqual([]);
  return (from, to) => town.path(from, to)?.minutes ?? null;
}

/** The text that an issue underlines, on its first line. */
export function marked(text, { line, column, endLine, endColumn }) {
  return text.split(/\r\n?|\n/)[line - 1].slice(column - 1, endLine === line ? endColumn - 1 : undefined);
}
