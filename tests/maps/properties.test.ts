import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { importEachWay, importFiles, minutesIn } from "./support.js";
import { everyFormat, point, sketch } from "./writers.js";

function randomMap({ int, list, chance }) {
  const width = int(2, 14);
  const rows = list(2, 14, () => list(width, width, () => (chance(0.25) ? "#" : ".")).join(""));
  const cells = list(2, 14, () => [int(0, width - 1), int(0, rows.length - 1)]);
  for (const [x, y] of cells) rows[y] = `${rows[y].slice(0, x)}.${rows[y].slice(x + 1)}`;
  const objects = cells.map((cell, index) => point(`é${index}`, ...cell));
  return { rows, cells, map: sketch(rows, objects) };
}

/** By each cell as "x,y". */
function stepsFrom(rows, start) {
  const steps = new Map([[String(start), 0]]);
  for (const [key, count] of steps) {
    const [x, y] = key.split(",").map(Number);
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      if (rows[next[1]]?.[next[0]] === "." && !steps.has(String(next))) steps.set(String(next), count + 1);
    }
  }
  return steps;
}

/** Every cell of a leg, from its corners. */
function cellsOf([first, ...corners]) {
  const cells = [first];
  for (const [toX, toY] of corners) {
    for (let [x, y] = cells.at(-1); x !== toX || y !== toY; cells.push([x, y])) {
      if (x === toX) y += Math.sign(toY - y);
      else x += Math.sign(toX - x);
    }
  }
  return cells;
}

test.each(seeds(60))("every two places are as far apart as their walk, in every format (seed %i)", (seed) => {
  const random = randomFrom(seed);
  const { rows, cells, map } = randomMap(random);
  const tilesPerMinute = random.pick([0.5, 1, 2, 3, 4.5, 20]);
  const result = importEachWay(map, { tilesPerMinute });
  const minutes = minutesIn(result);
  const steps = cells.map((cell) => stepsFrom(rows, cell));
  for (const from of cells.keys()) {
    for (const [to, cell] of cells.slice(0, from).entries()) {
      const count = steps[from].get(String(cell));
      const expected = count === undefined ? null : Math.max(1, Math.ceil(count / tilesPerMinute));
      // In a town with no route at all, every walk takes no time.
      if (result.routeCount > 0) expect(minutes(`é${from}`, `é${to}`)).toBe(expected);
      else expect(expected).toBe(null);
    }
  }
  for (const { from, to, path } of result.routes) {
    const [start, end] = [from, to].map((id) => Number(id.slice(1)));
    const walked = cellsOf(path[0].points).map((cell) => steps[start].get(String(cell)));
    expect(walked).toEqual([...Array(steps[start].get(String(cells[end])) + 1).keys()]);
  }
  const largestGroup = Math.max(...steps.map((reach) => cells.filter((cell) => reach.has(String(cell))).length));
  expect(result.issues).toHaveLength(cells.length - largestGroup);
});

const SPLINTERS = [
  '"',
  "<",
  ">",
  "&",
  "/",
  "-",
  "9e99",
  "😀",
  "\0",
  "\r",
  "{",
  "null",
  "[]",
  "</data>",
  "<data>",
  "<group>",
  "<chunk/>",
];

test.each(seeds(20))("a damaged map gets issues that lie within it, or a valid part (seed %i)", (seed) => {
  const random = randomFrom(seed);
  for (const { path, content } of everyFormat(randomMap(random).map)) {
    for (let round = 0; round < 20; round++) {
      const at = random.int(0, content.length);
      const rest = random.chance(0.1) ? "" : content.slice(at + random.pick([0, 1, 3, 20]));
      const text = content.slice(0, at) + (random.chance(0.7) ? random.pick(SPLINTERS) : "") + rest;
      const { part, valid, issues } = importFiles([{ path, content: text }]);
      const lines = text.split(/\r\n?|\n/);
      for (const { file, line, column } of issues) {
        expect([file, column <= lines[line - 1].length + 1], text).toEqual([path, true]);
      }
      if (part === null) expect(valid, text).toBe(false);
      else expect(townclock.validate({ npcs: [], ...JSON.parse(part) }).issues, text).toEqual([]);
    }
  }
});
