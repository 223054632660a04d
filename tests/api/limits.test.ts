import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { codes, townclock } from "../support/engine.js";
import { smithy } from "../support/smithy.js";

const PRELUDE = `
  import { load } from "./dist/index.js";
  const townclock = await load();
  const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const idleBlock = (id, startMinute, endMinute) => ({ id, startMinute, endMinute, activity: "Idle", locationId: "hut" });
  const town = (npcCount, blocksADay) => ({
    locations: [{ id: "hut", bindingType: "Home" }],
    npcs: list(npcCount, (id) => ({
      id,
      schedule: { blocks: list(blocksADay, (n) => idleBlock(n, (n * 1440) / blocksADay, ((n + 1) * 1440) / blocksADay)) },
    })),
  });
  const plainRun = () => JSON.stringify(townclock.simulate(town(2, 3)));
  const before = plainRun();
`;

/** Evaluates `call` in a process whose memory and time are capped, and checks that the instance is still right. */
function underCap(megabytes, call) {
  const script = `${PRELUDE}
    const { issues, npcs = [] } = ${call};
    const segments = npcs.reduce((count, { timeline }) => count + timeline.length, 0);
    console.log(JSON.stringify({ issues, segments, isStillRight: plainRun() === before }));`;
  const options = [`--wasm-max-mem-pages=${megabytes * 16}`, "--max-old-space-size=1500", "--input-type=module"];
  const result = JSON.parse(execFileSync(process.execPath, [...options, "-e", script], { timeout: 150_000 }));
  expect(result.isStillRight).toBe(true);
  return result;
}

test.each([
  ["64 MiB", 100, 'townclock.validate(Buffer.alloc(64 * 2 ** 20 + 1, " "))'],
  ["64 levels", 32, 'townclock.validate("[".repeat(10_000_000))'],
  ["64 levels", 32, 'townclock.validate(("[".repeat(65) + "]".repeat(65)).padEnd(200))'],
  ["10,000,000 values", 200, "townclock.validate([list(100_000, () => list(100, () => 0))])"],
  ["10,000,000 values", 200, 'townclock.validate("[" + "0,".repeat(10_000_000) + "0]")'],
  ["100,000", 32, "townclock.validate({ npcs: list(100_001, (id) => ({ id })) })"],
  ["1,024 bytes", 32, 'townclock.validate({ npcs: [{ id: "é".repeat(513) }] })'],
  ["3,660 days", 32, "townclock.simulate(town(1, 1), { days: 3661 })"],
  ["1,000,000 segments", 400, "townclock.simulate(town(1000, 24), { days: 3660 })"],
  ["50,000,000 decisions", 64, "townclock.simulate(town(14_000, 1), { days: 3660 })"],
  ["Out of memory", 16, 'townclock.validate(" ".repeat(20_000_000))'],
  ["Out of memory", 16, "townclock.validate(town(9000, 12))"],
  ["Out of memory", 16, "townclock.simulate(town(20, 24), { days: 200 })"],
])("%s is named in a refusal, within %i MiB: %s", (limit, megabytes, call) => {
  expect(underCap(megabytes, call).issues).toMatchObject([
    { code: "limit-exceeded", message: expect.stringContaining(limit) },
  ]);
});

describe("just within a limit", () => {
  test.each([
    ["64 MiB", () => '{ "npcs": [] }'.padEnd(64 * 2 ** 20)],
    ["64 levels", () => `{ "npcs": [], "notes": ${"[".repeat(63)}${"]".repeat(63)} }`],
    ["100,000 NPCs", () => ({ npcs: Array.from({ length: 100_000 }, (_, id) => ({ id })) })],
    ["1,024 bytes", () => ({ npcs: [{ id: "é".repeat(512) }] })],
  ])("of %s", (_name, make) => {
    expect(townclock.validate(make()).issues).toEqual([]);
  });

  test("of 3,660 days", () => {
    expect(townclock.simulate(smithy(), { days: 3660 })).toMatchObject({ issues: [], minutes: 3660 * 1440 });
  });

  test("of 1,000,000 segments", () => {
    const result = underCap(1024, "townclock.simulate(town(100, 10), { days: 1000 })");
    expect(result).toMatchObject({ issues: [], segments: 1_000_000 });
  });
});

test("one NPC's timeline takes little memory, even if everyone else must be played", () => {
  const contract = `{
    ...town(1000, 24),
    locations: [{ id: "hut", bindingType: "Home", capacity: 1000 }],
    expectations: [{ id: "indoors", indoor: true, every: true }],
  }`;
  const result = underCap(32, `townclock.simulate(${contract}, { days: 112 }, { npcIds: ["7"] })`);
  expect(result).toMatchObject({ issues: [], segments: 24 * 112 });
});

test("a result past 256 MiB is read whole", async () => {
  const places = Array.from({ length: 24 }, (_, hour) => ({ id: `p${hour}`, bindingType: "Home" }));
  const blocks = places.map(({ id }, hour) => ({ start: `${hour}:00`, activity: "Idle", locationId: id }));
  const npcs = Array.from({ length: 8 }, (_, index) => ({ id: String(index).repeat(1000), schedule: { blocks } }));
  const result = (await load()).occupancy({ locations: places, npcs }, { days: 1500 });
  const ids = result.places.flatMap(({ spans }) => spans.flatMap(({ npcIds }) => npcIds));
  expect(ids.reduce((size, id) => size + id.length, 0)).toBe(24 * 1500 * 8 * 1000);
});

test("a result lists 10,000 issues, errors first, and suggests names for the first 100", () => {
  const npcs = Array.from({ length: 10_050 }, (_, id) => ({ id, shedule: {} }));
  const result = townclock.validate({ npcs: [...npcs, { id: 0 }] });
  expect([result.valid, result.issues.length, result.omittedIssues]).toEqual([false, 10_000, 51]);
  expect(codes(result).slice(0, 2)).toEqual(["duplicate-id", "unknown-key"]);
  expect(result.issues.filter(({ suggestion }) => suggestion === "schedule")).toHaveLength(100);
});

test("ten thousand calls do not grow the memory", async () => {
  const instance = await load();
  const request = readFileSync("tests/fixtures/core/ferry.jsonc");
  const calls = [
    () => instance.validate(request),
    () => instance.validate(request.subarray(0, 2000)),
    () => instance.validate("[]"),
    () => instance.simulate(request, "crossing"),
    () => instance.simulate(request, { days: 0 }),
    () => instance.simulate(request, "crossing", { npcIds: ["oda", "nobody"] }),
    () => instance.describe(request),
    () => instance.evaluateSchedule(request),
    () => instance.evaluateWeatherResponse(request),
    () => instance.evaluateInterruption(request),
    () => instance.open(request).town.release(),
  ];
  const repeat = (rounds) => {
    for (let round = 0; round < rounds; round++) for (const call of calls) call();
    return instance.memorySize;
  };
  const settled = repeat(10);
  expect(repeat(1000)).toBe(settled);
});

test("diff counts the errors that it does not list", async () => {
  const instance = await load();
  const faulty = { npcs: [], waypoints: Array.from({ length: 10_005 }, () => ({})) };
  const { issues, omittedIssues } = instance.diff({ npcs: [] }, faulty);
  expect([issues.length, omittedIssues]).toEqual([10_000, 5]);
});

test("an import's memory is its own engine's, and is counted", async () => {
  const [busy, idle] = [await load(), await load()];
  const size = 8 * 2 ** 20;
  busy.importStardew([{ path: "Mira.json", content: " ".repeat(size) }]);
  idle.importStardew([]);
  expect(busy.memorySize - idle.memorySize).toBeGreaterThan(size);
});

test("a source of bytes is read like the bytes, and one that throws costs no memory", async () => {
  const instance = await load();
  const bytes = readFileSync("examples/broken.json");
  const source = { byteLength: bytes.length, copyTo: (target) => target.set(bytes) };
  expect(instance.validate(source)).toEqual(instance.validate(bytes));

  const copyTo = () => {
    throw new Error("The disk has gone.");
  };
  const sizes = Array.from({ length: 10 }, () => {
    expect(() => instance.validate({ byteLength: 2 ** 22, copyTo })).toThrow("The disk has gone.");
    return instance.memorySize;
  });
  expect(new Set(sizes).size).toBe(1);
});
