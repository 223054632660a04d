import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, segmentOf, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
const patrol = (fields) =>
  smithy((_, { blocks }) => {
    delete blocks[0].locationId;
    set(blocks[0], { activity: "Patrol", locationIds: ["barn", "green", "@home"], ...fields });
  });
const placesOf = (contract, scenario) =>
  townclock
    .simulate(contract, scenario)
    .npcs[0].timeline.filter(({ blockId, moving }) => blockId === "work" && !moving)
    .map(({ locationId }) => locationId);

test("a patrol goes round and round, and says which stop it is at", () => {
  expect(placesOf(patrol({ everyMinutes: 120 }))).toEqual(["barn", "green", "cottage", "barn", "green"]);
  expect(segmentOf(patrol({ everyMinutes: 120 }), {}, "11:00").reason).toContain(
    'at "green" (stop 2 of 3, for 120 minutes each)',
  );
});

test("each interval is a stretch: it sets off early for each, and a hold ends with one", () => {
  expect(timelineLines(patrol({ everyMinutes: 120, arriveBy: true }), {})).toContain("09:51 Scheduled >green");
  const events = [{ interruptionId: "chat", type: "Custom", start: "09:00", end: "09:10", returnToSchedule: false }];
  expect(timelineLines(patrol({ everyMinutes: 120 }), { events }).slice(4, 6)).toEqual([
    "09:10 Held barn",
    "10:00 Scheduled >green",
  ]);
});

test("the nearest is measured from the place before the block, and stays through an interruption of it", () => {
  const contract = patrol({ locationIds: ["smithy", "barn", "stool"], pick: "Nearest" });
  contract.schedule.blocks.push(block("errand 12:00-13:00 Work smithy", { priority: 1 }));
  expect(placesOf(contract)).toEqual(["barn", "barn"]);
});

test("a day of nothing but Nearest blocks settles on a pair of places", () => {
  const nearest = (start, locationIds) => ({ start, activity: "Patrol", locationIds, pick: "Nearest" });
  const contract = smithy((c) =>
    set(c.schedule, { blocks: [nearest("08:00", ["smithy", "barn"]), nearest("20:00", ["cottage", "green"])] }),
  );
  const { timeline } = townclock.simulate(contract, { days: 20 }).npcs[0];
  expect(new Set(timeline.map(({ plannedLocationId }) => plannedLocationId))).toEqual(new Set(["barn", "green"]));
});

test("the pin that says most decides a random pick", () => {
  const pin = (locationId, fields) => ({ npcId: "ivo", blockId: "work", locationId, ...fields });
  const picks = [pin("green", { interval: 1 }), pin("@home", { day: 2 }), pin("barn")];
  expect(placesOf(patrol({ pick: "Random", everyMinutes: 180 }), { days: 2, picks })).toEqual([
    "barn",
    "green",
    "barn",
    "cottage",
    "green",
    "cottage",
  ]);
});

test.each([
  [{ blockId: "bed", locationId: "barn" }, "unknown-reference /picks/0/blockId"],
  [{ blockId: "work", locationId: "stool" }, "unknown-reference /picks/0/locationId"],
])("the pin %j is one issue", (pin, finding) => {
  expect(findings(townclock.simulate(patrol({ pick: "Random" }), { picks: [{ npcId: "ivo", ...pin }] }))).toEqual([
    finding,
  ]);
});

const BLOCK = "/schedule/blocks/0";
test.each([
  [{}, `unknown-key ${BLOCK}/locationIds/1`],
  [{ locationIds: ["barn", "gren"], pick: "Random" }, `location-unknown ${BLOCK}/locationIds/1`],
  [{ locationIds: [] }, `missing-field ${BLOCK}`],
  [{ locationId: "barn" }, `invalid-value ${BLOCK}/locationIds`],
  [{ everyMinutes: 0 }, `invalid-value ${BLOCK}/everyMinutes`],
  [{ locationIds: undefined, locationId: "barn", everyMinutes: 30 }, `unknown-key ${BLOCK}`],
  [{ locationIds: ["barn", "smithy"], everyMinutes: 20 }, `travel-too-long ${BLOCK}/locationIds/1`],
])("a block with %j is one issue", (fields, finding) => {
  expect(findings(townclock.validate(patrol(fields)))).toEqual([finding]);
});

test("every place of a random pick must be within reach", () => {
  const contract = patrol({ pick: "Random" });
  contract.routes = contract.routes.filter(({ from }) => from !== "green");
  expect(findings(townclock.validate(contract))).toEqual([`no-route ${BLOCK}/locationIds/1`]);
});

/** Each guest is at the inn for the hours given, with no walk. */
const inn = (hours, fields) => ({
  locations: [
    { locationId: "inn", bindingType: "TavernSeat", slots: ["window", "hearth"], ...fields },
    { locationId: "home", bindingType: "Home" },
  ],
  npcs: Object.entries(hours).map(([npcId, [start, end]]) => ({
    npcId,
    blocks: [block(`ale ${start}-${end} TavernVisit inn`), block(`bed ${end}-${start} Sleep home`)],
  })),
});
const EVENING = {
  zed: ["18:00", "20:00"],
  Zoe: ["18:00", "23:00"],
  late: ["19:00", "23:00"],
  next: ["20:00", "23:00"],
};
const seats = (result) => Object.fromEntries(result.npcs.map(({ npcId, timeline }) => [npcId, timeline[1].slotId]));

test("seats go to leavers' successors, in byte order of id, and one who finds none has none for that stay", () => {
  const result = townclock.simulate(inn(EVENING));
  expect(seats(result)).toEqual({ Zoe: "window", zed: "hearth", late: null, next: "hearth" });
  expect(codes(result)).toEqual(["over-capacity"]);
});

test("a capacity above the seats is standing room", () => {
  expect(codes(townclock.simulate(inn(EVENING, { capacity: 3 })))).toEqual([]);
});

test("a snapshot keeps who has which seat, and reseats one whose seat has gone", () => {
  const { run } = townclock.open(inn({ ...EVENING, next: ["22:00", "23:00"] })).town.start();
  run.advance(21 * 60, { commands: false });
  const restoredIn = (contract) => {
    const other = townclock.open(contract).town.start().run;
    other.restore(run.save());
    return ["Zoe", "late"].map((npcId) => other.state(npcId).slotId);
  };
  expect(restoredIn(inn({ ...EVENING, next: ["22:00", "23:00"] }))).toEqual(["window", null]);
  expect(restoredIn(inn({ ...EVENING, next: ["22:00", "23:00"] }, { slots: ["bench"] }))).toEqual(["bench", null]);
});

test("a slot that is listed twice, or a count in place of names, is an error", () => {
  expect(findings(townclock.validate(inn(EVENING, { slots: 3 })))).toEqual(["invalid-value /locations/0/slots"]);
  expect(findings(townclock.validate(inn(EVENING, { slots: ["a", "a"] })))).toEqual([
    "duplicate-id /locations/0/slots/1",
  ]);
});

test("sleeping outdoors is a warning only with a Home to go to", () => {
  const check = (bindingType) =>
    codes(
      townclock.validate(
        smithy((_, { place, blocks }) => {
          set(blocks[2], { locationId: "green" });
          set(place("cottage"), { bindingType });
        }),
      ),
    );
  expect([check("Home"), check("Shelter")]).toEqual([["sleeps-outdoors"], ["home-missing"]]);
});

test("data comes back as it was written", () => {
  const notes = Array(20000).fill("long");
  const data = `{"guid":12345678901234567890,"price":1.50,"nul":"a\\u0000b","_hidden":[null,true,""],"notes":${JSON.stringify(notes)}}`;
  const marked = smithy((c, { place, blocks }) => {
    set(c, { data: "DATA" });
    set(place("barn"), { data: "" });
    set(blocks[0], { data: [0] });
  });
  const text = JSON.stringify(marked).replace('"DATA"', data);
  const { issues, npcs, places } = townclock.describe(text);
  expect([issues, npcs[0].data, npcs[0].blocks[0].data, places[2].data, places[0].data]).toEqual([
    [],
    JSON.parse(data),
    [0],
    "",
    null,
  ]);
  expect(townclock.bundle(text).contract.replace(/\s/g, "")).toContain(data);
});

test("what Unreal exports for a block with no patrol and no condition means neither", () => {
  const contract = smithy((c, { blocks }) => {
    set(c, { dialect: "Unreal" });
    set(blocks[0], { EveryMinutes: 0, LocationIds: [], When: { Days: [], Flags: [] } });
  });
  expect(townclock.verify(contract)).toMatchObject({ issues: [], exhaustive: true });
});
