// A game's log of a million rows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, env, heading, ms, node, PRINT_PEAK, race, row } from "./measure.mjs";
import { bytesOf, clock, RAIN, town } from "./towns.mjs";

const [NPCS, DAYS, EVERY] = [1000, 7, 10];
const KEYS = ["day", "time", "npcId", "locationId", "weatherType"];

/** Everyone has jitter, a chance of an afternoon off, and a stroll between places that are picked at random. */
function uncertainTown() {
  const contract = town(NPCS, { junctions: 400, days: DAYS });
  for (const { npcId, schedule } of contract.npcs) {
    const { afternoon, stroll } = Object.fromEntries(schedule.blocks.map((block) => [block.blockId, block]));
    const off = { ...afternoon, activity: "Leisure", locationId: `${npcId}_garden` };
    const locationIds = [`${npcId}_garden`, `${npcId}_home`];
    Object.assign(stroll, { locationId: undefined, locationIds, pick: "Random", everyMinutes: 45 });
    schedule.jitterMinutes = 15;
    schedule.variants = [{ variantId: "off", mode: "Overlay", chance: 0.2, blocks: [off] }];
  }
  return contract;
}

/** In order of time, as a game writes them, under a seed that the check is not told. */
function rowsOf(townclock, contract) {
  const { npcs } = townclock.simulate(contract, { ...contract.scenarios[0], seed: 12_345 });
  const rows = [];
  for (let minute = 0; minute < DAYS * 1440; minute += EVERY) {
    const when = { day: Math.floor(minute / 1440) + 1, time: clock(minute) };
    if (minute === RAIN.start) rows.push({ ...when, weatherType: "Rain" });
    if (minute === RAIN.end) rows.push({ ...when, weatherType: "Cloudy" });
    for (const { npcId, timeline } of npcs) {
      rows.push({ ...when, npcId, locationId: timeline.find(({ end }) => minute < end).locationId ?? "" });
    }
  }
  return rows;
}

const SAVE = {
  csv: (rows) => [KEYS, ...rows.map((each) => KEYS.map((key) => each[key]))].join("\n"),
  jsonl: (rows) => rows.map((each) => JSON.stringify(each)).join("\n"),
};

/** A wrong sighting costs more than a right one, as no outcome is ruled out until all have been tried. */
function withStuckNpcs(rows, share) {
  const isStuck = ({ npcId, day }) => npcId && day > 1 && Number(npcId.slice("npc_".length)) % share === 0;
  return rows.map((each) => (isStuck(each) ? { ...each, locationId: `${each.npcId}_work` } : each));
}

export function log(townclock, folder) {
  heading("The whole check-log command on a million rows, with chance, jitter and picks: times `node -e 0`");
  const contract = uncertainTown();
  const townPath = join(folder, "uncertain.json");
  writeFileSync(townPath, bytesOf(contract));
  const rows = rowsOf(townclock, contract);
  const cases = [
    ["CSV", "csv", rows, 0],
    ["JSON Lines", "jsonl", rows, 0],
    ["CSV, with one NPC in 20 stuck for six days", "csv", withStuckNpcs(rows, 20), NPCS / 20],
    ["CSV, with every NPC stuck for six days", "csv", withStuckNpcs(rows, 1), NPCS],
  ];
  for (const [name, extension, logged, stuck] of cases) {
    const path = join(folder, `game.${extension}`);
    writeFileSync(path, `${SAVE[extension](logged)}\n`);
    const args = [COMMAND, "check-log", townPath, path];
    const options = { encoding: "utf8", maxBuffer: 2 ** 28, env };
    const { stdout, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, ...args, "-f", "json"], options);
    const { checked, exhaustive, mismatches, issues } = JSON.parse(stdout);
    const wrongNpcs = new Set(issues.filter(({ code }) => code === "log-mismatch").map(({ npcId }) => npcId));
    assert.deepEqual([checked, exhaustive], [(NPCS * DAYS * 1440) / EVERY, true]);
    // With everyone stuck, there are more mismatches than a result lists.
    assert.ok(stuck === NPCS ? mismatches >= NPCS : wrongNpcs.size === stuck);

    const jobs = [() => spawnSync(process.execPath, args, options), () => node("-e", "0")];
    const [command, bare] = race(jobs, { rounds: stuck === NPCS ? 1 : 5, warmUp: 0 });
    const sizes = `${Math.round(statSync(path).size / 1e6)} MB of log, ${Math.round(stderr / 1024)} MB of memory`;
    row(name, command / bare, `${ms(command)} against ${ms(bare)}; ${sizes}`, { atMost: 100 });
  }
}
