import { describe, expect, test } from "vitest";
import { editor } from "../support/editor.js";
import { codes } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { variantsOf } from "../support/records.js";
import { DAY } from "../support/time.js";
import { allows, dateOf } from "./model/calendar.js";
import { best } from "./model/ranking.js";
import { holds, storiesOf } from "./model/story.js";

const block = (blockId, start, end, more = {}) => ({
  blockId,
  start,
  end,
  activity: "Idle",
  locationId: "hut",
  ...more,
});
const allDay = (blockId) => block(blockId, "00:00", "24:00");

function townOf(npc, more = {}) {
  return { locations: [{ locationId: "hut", bindingType: "Home" }], npcs: [{ npcId: "ada", ...npc }], ...more };
}

const ADA = townOf({
  presentWhen: { notFlags: ["exiled"] },
  schedule: {
    blocks: [allDay("home"), block("choir", "10:00", "11:00", { days: ["Sun"], priority: 1 })],
    variants: [
      { variantId: "market", when: { days: ["Sat"], seasons: ["Summer"] }, blocks: [allDay("stall")] },
      { variantId: "wet", mode: "Overlay", when: { weather: ["Rain"] }, blocks: [block("mop", "12:00", "13:00")] },
      { variantId: "trip", absent: true, when: { seasons: ["Winter"], dates: [1, 2] } },
    ],
  },
});

const nameOf = ({ role, variantId, blockId }) => [role, variantId, blockId].filter(Boolean).join(" ");
const partsOf = (year, kind) => year.kinds[kind].parts.map((part) => year.parts[part]);
const planOn = (year, day) => partsOf(year, year.days.find((own) => own.day === day).kind).map(nameOf);
const countsOf = (year) => year.kinds.map(({ dayCount }, kind) => [partsOf(year, kind).map(nameOf).join(), dayCount]);

test("each date has its kind, and each kind its parts and its count", () => {
  const year = editor.year(ADA, null, "ada");
  expect(countsOf(year)).toEqual([
    ["", 90],
    ["Block choir", 16],
    ["Replace market", 4],
    ["Absent trip", 2],
  ]);
  expect(year.days[33]).toEqual({ day: 34, weekday: "Sat", season: "Summer", date: 6, kind: 2 });
  expect(year.kinds.map(({ away }) => away)).toEqual([false, false, false, true]);
  expect(year.parts.map(({ condition }) => condition)).toEqual([
    "on Sun",
    "on Sat in Summer",
    "on date 1 or 2 in Winter",
  ]);
  expect(year.hasChances).toBe(false);
});

test("the first day's weather and story hold all year, but a date of the run is as it is played", () => {
  const weather = [{ weatherType: "Rain" }, { day: 2, weatherType: "Sunny" }];
  const changes = [{ day: 2, start: "12:00", setFlags: ["exiled"] }];
  const year = editor.year(ADA, { startDay: 2, days: 3, weather, changes }, "ada");
  const wet = ["Overlay wet"];
  expect([1, 2, 3, 4, 5].map((day) => planOn(year, day))).toEqual([wet, wet, [], ["PresentWhen"], wet]);
  expect(countsOf(editor.year(ADA, { flags: ["exiled"] }, "ada"))).toEqual([["PresentWhen", 112]]);
});

test("pins hold only on the days of the run", () => {
  const year = editor.year(ADA, { startDay: 2, variants: { ada: ["market"] } }, "ada");
  expect([1, 2, 3].map((day) => planOn(year, day))).toEqual([[], ["Replace market"], []]);
});

test.each([
  [{}, 113, [113, 224]],
  [{}, 0, [-111, 0]],
  [{}, 1_000_000, [999_937, 1_000_000]],
  [{}, -1_000_000, [-1_000_000, -999_936]],
  [{ seasons: ["Only"], daysPerSeason: 1, weekdays: ["One"] }, 7, [7, 7]],
  [{ daysPerSeason: 250 }, 1000, [1, 1000]],
  [{ daysPerSeason: 300 }, 900, [1, 900]],
  [{ daysPerSeason: 300 }, 901, [901, 1200]],
  [{ daysPerSeason: 1500 }, 2600, [2501, 3000]],
  [{ daysPerSeason: 100_000 }, 123_456, [123_001, 124_000]],
])("with the calendar %j, the dates around day %i are %j", (calendar, startDay, range) => {
  const { days } = editor.year(townOf({ schedule: { blocks: [allDay("home")] } }, { calendar }), { startDay }, "ada");
  expect([days[0].day, days.at(-1).day, days.length]).toEqual([...range, range[1] - range[0] + 1]);
});

test.each([
  ["{", null, "ada", "json-syntax"],
  [ADA, null, "adda", "unknown-reference"],
  [ADA, "no-such-scenario", "ada", "unknown-reference"],
  [ADA, { startDay: 1.5 }, "ada", "invalid-value"],
])("what cannot be read gives an issue and no days (%#)", (contract, scenario, npcId, code) => {
  const year = editor.year(contract, scenario, npcId);
  expect([codes(year), year.days, year.kinds, year.parts]).toEqual([[code], [], [], []]);
});

test("a block with a faulty condition or no length makes no kind of day", () => {
  const faulty = [
    block("a", "10:00", "11:00", { when: { days: 7.5 } }),
    block("b", "noonish", "11:00", { days: ["Mon"] }),
  ];
  const year = editor.year(townOf({ schedule: { blocks: [allDay("home"), ...faulty] } }), null, "ada");
  expect(countsOf(year)).toEqual([["", 112]]);
});

describe("against simulate, on every date", () => {
  /** The run that has a date, and the date's index in it. */
  function runWith(contract, scenario, day) {
    const index = day - scenario.startDay;
    if (index >= 0 && index < scenario.days) return [editor.simulate(contract, scenario), index];
    return [editor.simulate(contract, { ...scenario, startDay: day, variants: undefined, chances: undefined }), 0];
  }

  function segmentsOn({ npcs }, npcId, index) {
    const { timeline } = npcs.find((npc) => npc.npcId === npcId);
    return timeline.filter(({ start, end }) => start < (index + 1) * DAY && end > index * DAY);
  }

  /** Each part has a minute of its own in which it wins, so the day shows exactly which are in play. */
  function revealing(npc) {
    let minute = 0;
    const clock = (at) => `${Math.floor(at / 60)}:${`${at % 60}`.padStart(2, "0")}`;
    const brief = (blockId, more) => block(blockId, clock(++minute), clock(++minute), more);
    const ofList = (blocks = []) => [
      brief("always"),
      ...blocks
        .filter(({ days, when }) => days || when)
        .map(({ blockId, days, when }) => brief(blockId, { days, when })),
    ];
    const variants = variantsOf(npc).map((variant) => ({
      ...variant,
      blocks: variant.absent ? [] : ofList(variant.blocks),
    }));
    return {
      npcId: npc.npcId,
      presentWhen: npc.presentWhen,
      schedule: { blocks: ofList(npc.schedule?.blocks), variants },
    };
  }

  test.each(seeds(30))("town %i plays exactly the parts of each date's kind", (seed) => {
    const town = randomTown(seed, { features: FEATURES });
    const { calendar, variables, flags, weatherTypes } = town.contract;
    const contract = townOf({}, { calendar, variables, flags, weatherTypes, npcs: town.contract.npcs.map(revealing) });
    const changes = town.scenario.changes?.map(({ start: _start, ...change }) => change);
    const scenario = { ...town.scenario, changes, events: [], picks: [], jitter: [] };
    const years = contract.npcs.map(({ npcId }) => [npcId, editor.year(contract, scenario, npcId)]);
    expect(years[0][1].days).toHaveLength(calendar.seasons.length * calendar.daysPerSeason);
    for (const [position, { day }] of years[0][1].days.entries()) {
      const [run, index] = runWith(contract, scenario, day);
      for (const [npcId, year] of years) {
        const { kind, ...date } = year.days[position];
        const segments = segmentsOn(run, npcId, index);
        const parts = partsOf(year, kind);
        const hasBase = !parts.some(({ role }) => role === "Replace");
        const expected = [...(hasBase ? [{ variantId: null }] : []), ...parts].map(
          (part) => `${part.variantId} ${part.blockId ?? "always"}`,
        );
        const played = segments
          .filter(({ blockId }) => blockId)
          .map(({ variantId, blockId }) => `${variantId} ${blockId}`);
        const { away } = year.kinds[kind];
        expect(run.days[index]).toMatchObject(date);
        expect(
          segments.every(({ state }) => state === "Absent"),
          `${npcId}, day ${day}`,
        ).toBe(away);
        expect(new Set(played), `${npcId}, day ${day}`).toEqual(new Set(away ? [] : expected));
      }
    }
  });

  test.each(seeds(15))("town %i, as it was made, has the kinds that the model of the rules gives", (seed) => {
    const { contract, scenario: made } = randomTown(seed, { features: FEATURES, randomness: false });
    const scenario = { ...made, variants: undefined };
    const stories = storiesOf(contract, scenario);
    const { days } = editor.simulate(contract, scenario);
    for (const npc of contract.npcs) {
      const year = editor.year(contract, scenario, npc.npcId);
      for (const { day, kind } of year.days) {
        const index = Math.max(
          0,
          days.findIndex((played) => played.day === day),
        );
        const story = stories.findLast(({ minute }) => minute <= index * DAY);
        const date = dateOf(contract.calendar, day);
        const isMet = (when) => holds(contract, when, date, story, days[index].weather ?? "None");
        const applying = variantsOf(npc).filter(({ when }) => isMet(when));
        const isAway = !isMet(npc.presentWhen) || applying.some(({ absent }) => absent);
        expect(year.kinds[kind].away).toBe(isAway);
        if (isAway) continue;
        const replacing = applying.filter(({ mode }) => mode !== "Overlay");
        const main = replacing.length > 0 ? best(replacing, ({ priority = 0 }) => [priority]) : (npc.schedule ?? {});
        const expected = [main, ...applying.filter(({ mode }) => mode === "Overlay")].flatMap(
          ({ variantId, mode = "Replace", blocks = [] }) => [
            ...(variantId ? [`${mode} ${variantId}`] : []),
            ...blocks
              .filter(({ days, when }) => (days || when) && allows(days, date.weekday) && isMet(when))
              .map(({ blockId }) => nameOf({ role: "Block", variantId, blockId })),
          ],
        );
        expect(planOn(year, day).sort(), `${npc.npcId}, day ${day}`).toEqual(expected.sort());
      }
    }
  });
});
