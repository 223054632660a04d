import { readdirSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import schema from "../../dist/schema.json";
import { townclock as engine, segmentAt } from "../support/engine.js";
import { minutesOf } from "../support/time.js";
import { example, ROOT, townclock, townclockJson } from "./command.js";

const REQUESTS = {
  binding: {
    boundLocations: [{ blockId: "work", interactionTag: "Interaction.Anvil" }, { requiresReservation: true }],
  },
  schedule: { blockId: "work", locationId: "forge", needsTravel: true, minutesRemaining: 810, nextBlockId: "sleep" },
  path: { path: ["mara_home", "square", "chapel"], minutes: 8 },
  weather: { ruleId: "rain", command: { issued: true, targetLocationId: "chapel" } },
  interruption: { selectedInterruptionId: "wolves", command: { kind: "Interrupt", interruptedBlockId: "work" } },
  entity: { type: "NPC", frame: { checkEmote: true, alpha: expect.closeTo(0.93) } },
};

describe.each(["millbrook.json", "starter.json"])("%s", (name) => {
  const file = `examples/${name}`;

  test("has no issue that validate or verify can find", () => {
    expect(townclockJson(["validate", file])).toMatchObject({ status: 0, result: { issues: [] } });
    expect(townclockJson(["verify", file])).toMatchObject({ status: 0, result: { issues: [], exhaustive: true } });
  });

  test.each(JSON.parse(example(name)).scenarios)("plays $scenarioId", ({ scenarioId, days = 1 }) => {
    const { result } = townclockJson(["simulate", file, "--scenario", scenarioId]);
    expect(result).toMatchObject({ issues: [], minutes: days * 1440 });
  });
});

test("the wolf catches Mara on her way to shelter", () => {
  const { result } = townclockJson(["simulate", "examples/millbrook.json", "--scenario", "ambush-in-rain"]);
  const { timeline } = result.npcs.find(({ npcId }) => npcId === "mara");
  const at = (minute) => timeline.find(({ end }) => minute < end);
  expect(at(730)).toMatchObject({ interruptionId: "wolves", locationId: null, moving: false });
  expect(at(780)).toMatchObject({ interruptionId: "weather:rain", locationId: "chapel" });
  expect(at(900)).toMatchObject({ state: "Scheduled", locationId: "forge" });
});

describe("Millbrook", () => {
  const millbrook = example("millbrook.json");
  const { variables, knownFlags } = JSON.parse(millbrook);
  const at = (scenario, id, time) =>
    segmentAt(engine.simulate(millbrook, scenario).npcs.find(({ npcId }) => npcId === id).timeline, minutesOf(time));

  test.each(variables[0].values)("keeps its expectations all year at stage %i of the quest", (stage) => {
    for (const flags of [[], knownFlags]) {
      for (const weather of [[], ...["Sunny", "Downpour", "Snow"].map((weatherType) => [{ weatherType }])]) {
        const scenario = { days: 112, seed: stage, flags, weather, variables: { bell_quest: stage } };
        expect(engine.simulate(millbrook, scenario).issues, JSON.stringify(scenario)).toEqual([]);
      }
    }
  });

  test("has a quest that moves Anselm, and then Mara", () => {
    expect(at("the-lost-bell", "anselm", "14:55").locationId).toBe("vicarage");
    expect(at("the-lost-bell", "anselm", "16:00").locationId).toBe("riverbank");
    expect(at("the-lost-bell", "mara", "35:00").locationId).toBe("chapel");
  });

  test("has a ford that sends Tobin round by the bridge when it floods", () => {
    const way = (scenario) => at(scenario, "tobin", "18:05").legs.map(({ to }) => to);
    expect(way({ startDay: 2 })).toContain("riverbank");
    expect(way("ford-in-flood")).toContain("bridge");
  });

  test("has a trader on market days, except in winter", () => {
    const states = [5, 6, 72, 90].map((startDay) => at({ startDay }, "sefa", "10:00").state);
    expect(states).toEqual(["Absent", "Scheduled", "Scheduled", "Absent"]);
    expect(at("market-day", "sefa", "18:00").state).toBe("Absent");
  });
});

test("broken.json has its five mistakes, in file order", () => {
  const { status, result } = townclockJson(["validate", "examples/broken.json"]);
  const codes = result.issues.map(({ code }) => code);
  expect(status).toBe(1);
  expect(codes.slice(0, 3)).toEqual(["unknown-key", "blocks-overlap", "location-unknown"]);
  expect(codes.slice(3).sort()).toEqual(["location-not-owned", "schedule-gap"]);
});

test.each(Object.entries(REQUESTS))("the %s request gets its answer", (evaluator, answer) => {
  const { status, stdout } = townclock(["evaluate", evaluator, `examples/requests/${evaluator}.json`]);
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, issues: [], ...answer });
  expect(status).toBe(0);
});

describe("the JSON Schema", () => {
  const Validator = schema.$schema.includes("2020-12") ? Ajv2020 : Ajv;
  const editorKeywords = ["allowComments", "allowTrailingCommas"];
  const validate = new Validator({ allErrors: true, allowUnionTypes: true, keywords: editorKeywords }).compile(schema);
  const names = readdirSync(join(ROOT, "examples"), { recursive: true }).filter((name) => name.endsWith(".json"));

  test.each(names.filter((name) => name !== "broken.json"))("accepts %s", (name) => {
    validate(JSON.parse(example(name)));
    expect(validate.errors).toBeNull();
  });

  test("refuses a misspelt value", () => {
    expect(validate(JSON.parse(example("starter.json").replace('"Outdoor"', '"Outdor"')))).toBe(false);
  });
});
