import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { example, oneNpcTown, scratch, townclock, townclockJson } from "./command.js";

const TOWN = "examples/starter.json";
const RAIN = { weather: [{ start: "18:00", weatherType: "Rain" }] };

test("prints the API's result as JSON", async () => {
  const result = (await load()).simulate(example("millbrook.json"), "first-week-of-winter");
  const args = ["simulate", "examples/millbrook.json", "--scenario", "first-week-of-winter"];
  expect(townclockJson(args)).toEqual({ status: 0, result });
});

test("takes a scenario by id, from a file, from standard input or as text", () => {
  const cwd = scratch({ "town.json": example("starter.json"), "rain.txt": RAIN });
  const input = JSON.stringify(RAIN);
  const [byId, ...others] = ["wet-evening", "rain.txt", "-", input].map(
    (scenario) => townclockJson(["simulate", "town.json", "--scenario", scenario], { cwd, input }).result.npcs,
  );
  expect(byId[0].timeline.map(({ interruptionId }) => interruptionId)).toContain("weather:rain");
  expect(others).toEqual([byId, byId, byId]);
});

test("names the file that an issue is in", () => {
  const cwd = scratch({ "town.json": oneNpcTown({ colour: 1 }), "day.json": { days: 1, mood: 2 } });
  const { result } = townclockJson(["simulate", "town.json", "--scenario", "day.json"], { cwd });
  const places = Object.fromEntries(result.issues.map(({ pointer, file }) => [pointer, file]));
  expect(places).toEqual({ "/colour": "town.json", "/mood": "day.json" });
  expect(townclock(["simulate", "town.json", "--scenario", "day.json"], { cwd }).stdout).toContain(" in 2 files.");
});

test("an unknown scenario is an error that names the nearest", () => {
  const stdout = expect.stringMatching(/error\[unknown-reference\].*wet-evening/);
  expect(townclock(["simulate", TOWN, "--scenario", "wet-evenin"])).toMatchObject({ status: 1, stdout });
});

test("the timeline follows the calendar's clock across days", () => {
  const input = JSON.stringify({ ...JSON.parse(example("starter.json")), calendar: { dayStart: "04:00" } });
  const { stdout } = townclock(["simulate", "-", "--scenario", '{"startDay":28,"days":2}'], { input });
  expect(stdout).toMatch(/^Sun, Spring 28 \(day 28\) to Mon, Summer 1 \(day 29\)\n/);
  expect(stdout).toContain("  04:00-09:00    Scheduled    sleep, at cottage\n");
  expect(stdout).toContain("  21:20-09:00+1  Scheduled    sleep, at cottage\n Mon, Summer 1 (day 29)\n");
});

test("--npc and --reasons choose what is printed", () => {
  const args = ["simulate", "examples/millbrook.json", "--npc", "odo", "--npc", "mara"];
  const { npcs } = townclockJson(args).result;
  const { reason } = npcs[0].timeline[0];
  expect(npcs.map(({ npcId }) => npcId)).toEqual(["mara", "odo"]);
  expect(townclock(args).stdout).not.toContain(reason);
  expect(townclock([...args, "--reasons"]).stdout).toContain(reason);
});

test("--npc still prints the others' issues, and exits as the whole town does", () => {
  const guest = (npcId) => ({ npcId, schedule: [{ start: "00:00", activity: "Sleep", locationId: "inn" }] });
  const input = JSON.stringify({
    locations: {
      inn: { bindingType: "Home", slots: ["cot", "bunk"] },
      den: { bindingType: "Shelter", ownerNpcId: "bo", exclusive: true },
    },
    npcs: ["ada", "bo"].map(guest),
  });
  const raid = { interruptionId: "raid", type: "Combat", start: "12:00", end: "13:00", targetLocationId: "den" };
  const args = ["simulate", "-", "--npc", "bo", "--scenario", JSON.stringify({ events: [raid] })];
  const { stdout, status } = townclock(args, { input });
  expect(stdout).toContain("at inn (seat bunk)");
  expect(stdout).toContain("location-not-owned");
  expect(stdout).not.toMatch(/^ada$/m);
  expect(status).toBe(1);
});

describe("a town with a story, a gate that shuts and a seat", () => {
  const input = JSON.stringify({
    npcId: "ada",
    variables: [{ variableId: "quest", values: [0, 10, "done"] }],
    weatherTypes: [{ weatherType: "Haze\u001b", like: "Fog" }],
    locations: { hut: { bindingType: "Home" }, inn: { bindingType: "TavernSeat", slots: ["stool"] } },
    routes: [{ from: "hut", to: "inn", minutes: 10, closed: [{ start: "07:00", end: "08:30" }] }],
    schedule: [
      { blockId: "sleep", start: "00:00", end: "08:00", activity: "Sleep", locationId: "hut" },
      {
        blockId: "round",
        start: "08:00",
        end: "12:00",
        activity: "Patrol",
        locationIds: ["inn", "hut"],
        everyMinutes: 120,
      },
      { blockId: "out", start: "12:00", end: "24:00", absent: true },
    ],
  });
  const scenario = JSON.stringify({
    flags: ["war"],
    variables: { quest: 10 },
    weather: [{ weatherType: "Haze\u001b" }],
    changes: [{ start: "09:00", setFlags: ["peace"], clearFlags: ["war"], variables: { quest: "done" } }],
  });
  const printed = (...args) => townclock(["simulate", "-", "--scenario", scenario, ...args], { input }).stdout;

  test("has all of them in the text", () => {
    const text = printed();
    expect(text.replace(/^ {6}.*\n/gm, "")).toContain(`Mon, Spring 1 (day 1), with war, quest = 10

Weather
  00:00-24:00  Haze\\u001b

Story
  09:00        peace is set, war is cleared, quest = done

Closed routes
  07:00-08:30  between hut and inn

ada
  00:00-08:00  Scheduled    sleep, at hut
  08:00-08:30  Scheduled    round, at hut, waiting for a way to inn
  08:30-08:40  Scheduled    round, on the way to inn
  08:40-10:00  Scheduled    round, at inn (seat stool)
  10:00-10:10  Scheduled    round, on the way to hut
  10:10-12:00  Scheduled    round, at hut
  12:00-24:00  Absent       away
`);
    expect(text).toMatch(/waiting for a way to inn\n {6}\S/);
    expect(text).toContain("warning[route-closed]");
  });

  test("has the seat in CSV, and empty cells for an NPC that is away", () => {
    const rows = parse(printed("--format", "csv"), { columns: true });
    expect(rows.find(({ locationId }) => locationId === "inn").slotId).toBe("stool");
    expect(rows.at(-1)).toMatchObject({ state: "Absent", activity: "", activityTag: "", behaviorTag: "", slotId: "" });
  });
});

test("CSV has a row for each segment", () => {
  const rows = parse(townclock(["simulate", TOWN, "--format", "csv"]).stdout, { columns: true });
  const [{ timeline }] = townclockJson(["simulate", TOWN]).result.npcs;
  expect(rows).toMatchObject(timeline.map(({ start, reason }) => ({ npcId: "ada", start: `${start}`, reason })));
  expect(rows[1]).toMatchObject({ startTime: "09:00", endTime: "09:15", moving: "true", locationId: "" });
});

test("CSV holds no formula, and its issues go to standard error", () => {
  const input = JSON.stringify(oneNpcTown({ npcId: '=1+1,"x"', colour: 1 }, { blockId: "@a\nb" }));
  const { stdout, stderr } = townclock(["simulate", "-", "--format", "csv"], { input });
  expect(parse(stdout, { columns: true })).toMatchObject([{ npcId: `'=1+1,"x"`, blockId: "'@a\\nb" }]);
  expect(stderr).toContain("warning[unknown-key]");
});

test("a contract with errors still plays, and fails", () => {
  const stdout = expect.stringMatching(/\nbram\n.*error\[blocks-overlap\]/s);
  expect(townclock(["simulate", "examples/broken.json"])).toMatchObject({ status: 1, stdout });
});

test("an evaluator's nested results name the file too", () => {
  const input = example("requests/weather.json").replace('"locationId": "forge" }', '"locationId": "froge" }');
  const { status, result } = townclockJson(["evaluate", "weather", "-"], { input });
  const issues = [{ code: "location-unknown", file: "<stdin>" }];
  expect({ status, ...result }).toMatchObject({ status: 1, issues, binding: { issues } });
});
