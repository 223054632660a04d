import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { findings, route, smithy } from "../../support/smithy.js";

const set = Object.assign;
const RAIN = { weatherType: "Rain" };

const respond = (weather, edit, fields = {}) =>
  townclock.evaluateWeatherResponse({
    ...smithy(edit),
    time: "10:00",
    currentLocationId: "smithy",
    weather: { weatherId: "now", ...weather },
    ...fields,
  });
const atLeisure = (_, { blocks }) => set(blocks[0], { activity: "Leisure" });
const withRules = (weatherRules, inheritWeatherRules) => (contract) =>
  set(contract, { weatherRules, inheritWeatherRules });

test.each([
  [{ weatherType: "Storm" }, "storm", 70, "barn"],
  [{ weatherType: "Snow" }, "cold", 60, "cottage"],
  [{ weatherType: "ExtremeCold" }, "cold", 60, "cottage"],
  [{ weatherType: "Rain", temperature: -20 }, "rain", 50, "barn"],
  [{ weatherType: "Clear", temperature: -15 }, "freezing", 45, "cottage"],
  [{ weatherType: "Sunny", unsafeOutdoors: true }, "unsafe", 40, "barn"],
  [{ weatherType: "Sunny", preferIndoors: true }, "prefer-indoors", 20, "cottage"],
  [{ weatherType: "Clear", temperature: -14.9 }, "fair", 10, "green"],
])("at leisure, %j meets the built-in rule %s", (weather, ruleId, priority, targetLocationId) => {
  const command = { priority, targetLocationId, issued: true, routeIndoors: ruleId !== "fair" };
  const event = { interruptionId: "weather:now", type: "Weather", priority, targetLocationId };
  expect(respond(weather, atLeisure)).toMatchObject({ valid: true, ruleId, command, event });
});

test.each([
  ["fog", { weatherType: "Fog" }, atLeisure],
  ["sun at work", { weatherType: "Sunny" }],
  ["sun that is not clear for outdoors", { weatherType: "Sunny", clearForOutdoor: false }, atLeisure],
  [
    "sun with nowhere outdoors",
    { weatherType: "Sunny" },
    (c, parts) => [atLeisure(c, parts), set(parts.place("green"), { available: false })],
  ],
  ["a block that ignores it", RAIN, (_, { blocks }) => set(blocks[0], { ignoreWeather: true })],
  ["an empty list of rules", RAIN, withRules([])],
  ["a None rule over an inherited one", RAIN, withRules([{ ruleId: "hardy", response: "None" }], true)],
  [
    "a temperature bound with no temperature",
    RAIN,
    withRules([{ ruleId: "r", response: "SeekShelter", minTemperature: -99 }]),
  ],
  [
    "a rule whose time is over",
    RAIN,
    withRules([{ ruleId: "r", response: "SeekShelter", start: "22:00", end: "10:00" }]),
  ],
])("there is no response to %s", (_name, weather, edit) => {
  expect(respond(weather, edit)).toMatchObject({ valid: true, response: "None", command: null, event: null });
});

test("an inherited rule gives way to one of the same id", () => {
  const edit = withRules(
    [{ ruleId: "rain", response: "StayIndoors", weatherTypes: ["Rain"], minPrecipitation: 0.5 }],
    true,
  );
  expect(respond({ ...RAIN, precipitationIntensity: 0.4 }, edit).response).toBe("None");
  expect(respond({ ...RAIN, precipitationIntensity: 0.5 }, edit).response).toBe("StayIndoors");
  expect(respond({ weatherType: "Storm" }, edit).ruleId).toBe("storm");
});

describe("the target", () => {
  const withPlace = (fields, line) => (contract) => {
    contract.locations.push({ locationId: "new", bindingType: "Shelter", ...fields });
    if (line) contract.routes.push(route(line));
  };

  test.each([
    ["the nearer Shelter", RAIN, withPlace({}, "new 4 cross"), "new"],
    ["the first listed of two as near", RAIN, withPlace({}, "new 5 cross"), "barn"],
    ["priority before nearness", RAIN, withPlace({ priority: 1 }, "new 99 cross"), "new"],
    ["reach before priority", RAIN, withPlace({ priority: 1 }), "barn"],
    ["never another's", RAIN, withPlace({ exclusive: true, ownerNpcId: "una" }, "new 1 cross"), "barn"],
    ["a Home in reach before a Shelter out of it", RAIN, ({ routes }) => routes.splice(2, 1), "cottage"],
    [
      "its own Home first",
      { weatherType: "Snow" },
      withPlace({ bindingType: "Home", priority: 9 }, "new 1 cross"),
      "cottage",
    ],
    [
      "the one that the rule names",
      RAIN,
      withRules([{ ruleId: "r", response: "SeekShelter", targetLocationId: "stool" }]),
      "stool",
    ],
  ])("is %s", (_name, weather, edit, target) => {
    expect(respond(weather, edit).command.targetLocationId).toBe(target);
  });

  test("is the planned place when that suits, unless the rule insists", () => {
    const night = { time: "23:00", currentLocationId: "cottage" };
    const insists = withRules([{ ruleId: "r", response: "SeekShelter", evenIfInPlace: true }]);
    expect(respond(RAIN, undefined, night)).toMatchObject({
      command: { targetLocationId: "cottage", issued: false },
      event: null,
    });
    expect(respond(RAIN, undefined, { time: "23:00" }).command).toMatchObject({
      targetLocationId: "cottage",
      issued: true,
      priority: 0,
    });
    expect(respond(RAIN, insists, night).command).toMatchObject({
      targetLocationId: "barn",
      issued: true,
      priority: 50,
    });
  });
});

test("a command is reported but not issued when the request says so", () => {
  expect(respond(RAIN, undefined, { issueCommand: false })).toMatchObject({
    valid: true,
    command: { issued: false },
    event: null,
  });
});

test.each([
  ["weather-id-missing", { weatherId: null }, {}],
  ["weather-id-missing", { weatherId: "None" }, {}],
  ["current-location-missing", {}, { currentLocationId: null }],
  ["current-location-missing", {}, { currentLocationId: "moon" }],
])("%s for %j, %j", (code, weather, fields) => {
  expect(respond({ ...RAIN, ...weather }, undefined, fields)).toMatchObject({
    issues: [{ code }],
    command: { issued: false },
  });
});

test.each([
  ["shelter-target-missing", "targetLocationId", { response: "SeekShelter", targetLocationId: "moon" }],
  ["indoor-target-missing", "targetLocationId", { response: "StayIndoors", targetLocationId: "cross" }],
  ["outdoor-target-missing", "targetLocationId", { response: "GoOutside", targetLocationId: "moon" }],
  ["command-invalid", "behaviorTag", { response: "SeekShelter", behaviorTag: "Run..Fast" }],
])("%s is found in a request, and ahead of time", (code, key, rule) => {
  const edit = withRules([{ ruleId: "r", ...rule }]);
  expect(respond({ weatherType: "Sunny" }, edit)).toMatchObject({
    issues: [{ code }],
    command: { issued: false },
    event: null,
  });
  expect(findings(townclock.validate(smithy(edit)))).toEqual([`${code} /weatherRules/0/${key}`]);
});

test("with no shelter, validation warns, and a wet run is an error in which the NPC keeps to its plan", () => {
  const contract = smithy((_, { place, blocks }) => {
    for (const id of ["cottage", "barn"]) set(place(id), { bindingType: "Custom" });
    set(blocks[2], { activity: "Patrol" });
  });
  expect(codes(townclock.validate(contract))).toEqual(["no-shelter"]);
  // The advice must fit an NPC that has a list of its own.
  const { npcId, schedule, ...town } = contract;
  const adviceFor = (rules) =>
    townclock.validate({ ...town, npcs: [{ npcId, schedule, ...rules }] }).issues[0]?.message;
  expect(adviceFor({})).toContain('give it "weatherRules": []');
  expect(adviceFor({ weatherRules: [], inheritWeatherRules: true })).toContain('turn off its "inheritWeatherRules"');
  expect(adviceFor({ weatherRules: [] })).toBeUndefined();
  const run = townclock.simulate(contract, { weather: [RAIN] });
  expect(codes(run)).toEqual(["no-shelter", "shelter-target-missing"]);
  expect(new Set(run.npcs[0].timeline.map(({ state }) => state))).toEqual(new Set(["Scheduled"]));
});

test("a shared shelter that the first NPC defines again is still the others' shelter", () => {
  const { npcId, schedule, ...town } = smithy();
  const registry = { locations: [{ locationId: "barn", bindingType: "Shelter" }] };
  const npcs = [
    { npcId: "ada", registry, schedule: { blocks: [] } },
    { npcId, schedule },
  ];
  const request = { ...town, npcs, npcId, time: "10:00", currentLocationId: "smithy", weather: RAIN };
  expect(townclock.evaluateWeatherResponse(request).command.targetLocationId).toBe("barn");
});
