import { describe, expect, test } from "vitest";
import {
  at,
  DAY,
  day,
  edit,
  importFiles,
  importLoose,
  importPack,
  noon,
  simulate,
  townclock,
  townTile,
} from "./support.js";

const HOME = "600 Mira's home";

describe("a day", () => {
  test.each([
    ["starts at home", DAY, [HOME, "900 Town 30,60", "2200 Saloon 10,20"]],
    ["starts at time 0", `0 Beach 5 6 1/${at(30)}`, ["600 Beach 5,6", "900 Town 30,60"]],
    ["runs past midnight", "2400 Town 30 60/2600 Town 31 60", [HOME, "2400 Town 30,60", "2600 Town 31,60"]],
    ["keeps the map that is left out", `${at(30)}/1000 31 61 2`, [HOME, "900 Town 30,60", "1000 Town 31,61"]],
    ["normalises an arrival time", "a1070 Town 30 60 2", [HOME, "1110 Town 30,60"]],
    ["allows breaks around slashes", `\n ${at(30)} /\n/ 1000 Beach 5 6/`, [HOME, "900 Town 30,60", "1000 Beach 5,6"]],
    ["wanders about a tile", `${at(30)} square_3_2_1`, [HOME, "900 Town around 30,60"]],
    ["takes dialogue with no animation", `${at(30)} "Strings\\schedules\\Mira:a b"`, [HOME, "900 Town 30,60"]],
    ["takes an animation with no facing", "900 Town 30 60 mira_sit", [HOME, "900 Town 30,60"]],
  ])("%s", (_, spring, stops) => {
    const imported = importLoose({ spring });
    expect([imported.findings, day(imported)]).toEqual([[], stops]);
    expect(townclock.validate(imported.contract).issues).toEqual([]);
  });

  test("marks an arrival, so that routes added later move the departure", () => {
    const { blocks } = importLoose({ spring: `a900 Town 30 60 2/1000 Beach 5 6` }).town.npcs[0].schedule;
    expect(blocks.map(({ arriveBy }) => arriveBy)).toEqual([undefined, true, undefined]);
  });

  test("goes to bed where default ends, or else spring, or else at home", () => {
    const Mon = "2100 bed";
    expect(day(importLoose({ Mon, spring: DAY, default: at(40) }))[1]).toBe("2100 Town 40,60");
    expect(day(importLoose({ Mon, spring: DAY }))[1]).toBe("2100 Saloon 10,20");
    expect(day(importLoose({ Mon }))[1]).toBe("2100 Mira's home");
    expect(importLoose({ Mon, spring: `${at(30)}/1000 31 61 2` }).findings).toEqual([["map-unknown", "1000 31 61 2"]]);
    expect(importLoose({ Mon, spring: `${at(30)}/1000 31 61` }).findings).toEqual([]);
  });

  test("of a spouse starts and ends at the bus stop, or is spent in the farmhouse", () => {
    const imported = importLoose({ spring: DAY, marriage_Mon: "900 20 21 2/1800 bed" });
    const flags = ["Married:Mira"];
    expect(day(imported, { flags })).toEqual(["600 BusStop 10,23", "900 BusStop 20,21", "1800 BusStop 9,23"]);
    expect(day(imported, { flags, startDay: 2 })).toEqual(["600 FarmHouse"]);
  });
});

describe("a script that the game throws away", () => {
  test.each([
    ["9:00 Town 30 60 2", "script-invalid", "9:00"],
    [`${at(30)}/1000 Town x 60`, "script-invalid", "x"],
    [`${at(30)}/1000 Town 30 6.5`, "script-invalid", "6.5"],
    [`${at(30)}/1000 Town 30`, "script-invalid", "1000 Town 30"],
    [`${at(30)}/1000`, "script-invalid", "1000"],
    [`${at(30)}/1900 Bed`, "script-invalid", "Bed"],
    [`${at(30)}/1900 home`, "script-invalid", "home"],
    [" / ", "script-invalid", '" / "'],
    [`${at(30)}/GOTO spring`, "script-invalid", "GOTO"],
    ["goto spring", "script-invalid", "goto"],
    [`NOT raining/${at(30)}`, "script-invalid", "NOT"],
    [`NOT friendship Sam six/${at(30)}`, "script-invalid", "six"],
    ["NOT friendship Sam 6", "script-invalid", "NOT friendship Sam 6"],
    [`${at(30)} "Strings/schedules/Mira:a"/1000 Town 31 60`, "script-invalid", "schedules"],
    ["900 Town 0 0 2/1000 Town 30 60 2", "script-invalid", "900 Town 0 0 2"],
    [`${at(30)}/0900 Beach 5 6 2`, "time-duplicate", "0900"],
    [`${at(30)}/a900 Beach 5 6 2`, "time-duplicate", "a900"],
    [`${at(30)}/a920 Town 90 60 2`, "time-duplicate", "a920"],
    ["a600 Town 30 60 2/610 Beach 5 6 2", "time-duplicate", "610"],
    ["GOTO Mon", "goto-cycle", "Mon"],
    [`MAIL letter/GOTO nowhere/${at(30)}`, "goto-missing", "nowhere"],
  ])("%j", (Mon, code, text) => {
    const imported = importLoose({ spring: DAY, Mon });
    expect(imported.findings).toEqual([[code, text]]);
    expect(imported.issues[0]).toMatchObject({ severity: "error", npcId: "Mira", pointer: "/Mon" });
    expect(imported.issues[0].message).toContain("stands still all day");
    expect([day(imported), noon(imported, { startDay: 2 })]).toEqual([[HOME], townTile(30)]);
  });
});

describe("a fault that the game accepts silently", () => {
  test.each([
    ["915 Town 31 60 2", "time-skipped", "915", [HOME]],
    ["960 Town 31 60 2", "time-skipped", "960", [HOME]],
    ["100 Town 31 60 2", "time-skipped", "100", [HOME]],
    ["2610 Town 31 60 2", "time-skipped", "2610", [HOME]],
    ["600 Town 31 60 2", "time-skipped", "600", ["600 Town 31,60"]],
    ["1300 Town 31 60 2/800 Beach 5 6 2", "time-order", "800", [HOME, "800 Beach 5,6", "1300 Town 31,60"]],
    ["900 Town 31 2", "field-missing", "900 Town 31 2", [HOME, "900 Town 31,2"]],
    ["900 Town 31 7 60 2", "field-extra", "2", [HOME, "900 Town 31,7"]],
    ["900 Town 31 60 2 mira_sit 1000 Beach 5 6 2", "field-extra", "1000", [HOME, "900 Town 31,60"]],
    ['900 Town 31 60 2 "a:b" 1000 Beach 5 6', "field-extra", "1000 Beach 5 6", [HOME, "900 Town 31,60"]],
    ["900 bed 1000 Beach 5 6", "field-extra", "1000", [HOME, "900 Saloon 10,20"]],
    ["900 Town 31 60 2 Strings\\Mira:a", "field-extra", "Strings\\\\Mira:a", [HOME, "900 Town 31,60"]],
    ["a900 Town 31 60 2/a900 Beach 5 6", "time-duplicate", "a900", [HOME, "900 Beach 5,6"]],
    ["900 Saloon 140 20 2", "tile-outlier", "140", [HOME, "900 Saloon 140,20"]],
    ["900 Town 31 60 -1", "facing-invalid", "-1", [HOME, "900 Town 31,60"]],
    ["900 Town 310 60 2", "tile-outlier", "310", [HOME, "900 Town 310,60"]],
    ["900 Town 31 -60 2", "tile-outlier", "-60", [HOME, "900 Town 31,-60"]],
    ["900 Salon 10 20 2", "map-unknown", "Salon", [HOME, "900 Salon 10,20"]],
    ["GOTO spring/1000 Beach 5 6", "step-ignored", "1000 Beach 5 6", [HOME, "900 Town 30,60", "2200 Saloon 10,20"]],
  ])("%j", (Mon, code, text, stops) => {
    const imported = importLoose({ spring: DAY, Mon });
    expect([imported.findings, imported.valid, day(imported)]).toEqual([[[code, text]], true, stops]);
  });

  const visits = (map, count) => Array.from({ length: count }, (_, i) => `${7 + i}00 ${map} ${5 + i} 8 2`).join("/");

  test.each([
    ["Custom_Mill", "Custom_Mil", "Custom_Mill"],
    ["Custom_Mill", "custom_mill", "Custom_Mill"],
    ["Custom_Pond_Mill", "Mill", "Custom_Pond_Mill"],
    ["Custom_Mill", "Custom_Mill2", undefined],
    ["Custom_Mill", "Custom_Pond", undefined],
    ["Custom_Forest", "Forest", undefined],
    ["Town", "Custom_Town", undefined],
    ["Custom_EastWing", "Custom_WestWing", undefined],
    ["Custom_RoomA", "Custom_RoomB", undefined],
    ["Custom_KiraHouse", "Custom_MiraHouse", undefined],
    ["Custom_MiraHouse", "Custom_MiraHous", "Custom_MiraHouse"],
    ["Custom_AnnHouse", "Custom_DanHouse", undefined],
  ])("among uses of %s, %s is taken for %s", (usual, rare, meant) => {
    const { issues } = importLoose({ spring: visits(usual, 6), Mon: visits(rare, 1) });
    expect(issues.map(({ suggestion }) => suggestion)).toEqual(meant ? [meant] : []);
  });

  test("a tile is judged against the others on its map", () => {
    const withMonday = (map) => importLoose({ spring: visits(map, 6), Mon: `900 ${map} 88 8 2` }).findings;
    expect([withMonday("Custom_Mill"), withMonday("Forest")]).toEqual([[["tile-outlier", "88"]], []]);
  });

  test("the far side of one of the game's rooms is no fault", () => {
    expect(importLoose({ spring: visits("SeedShop", 6), Mon: "900 SeedShop 44 8 2" }).findings).toEqual([]);
  });

  test("a map that is wide may be as tall, and one outlier does not hide another", () => {
    const spring = visits("Custom_Moor", 6).replaceAll(/Moor (\d+)/g, (_, x) => `Moor ${50 + Number(x)}`);
    const findings = (...ys) =>
      importLoose({ spring, Mon: ys.map((y, i) => `1${i}00 Custom_Moor 55 ${y} 2`).join("/") }).codes;
    expect([findings(117), findings(300, 400)]).toEqual([[], ["tile-outlier", "tile-outlier"]]);
  });

  test("a low y is no fault in a mod that gives no facings, that faces that tile elsewhere, or in a tiny room", () => {
    expect(importLoose({ spring: `0 Custom_Closet 1 3/${DAY}` }).findings).toEqual([]);
    expect(importLoose({ spring: "900 Town 31 2/1000 Town 32 9" }).findings).toEqual([]);
    expect(importLoose({ spring: "900 Town 31 2/1000 Town 32 9 1", Mon: "900 Town 31 2 0" }).findings).toEqual([]);
  });

  test("an animation is checked against those that the mod adds", () => {
    const animations = edit({ mira_read: "16/17/16" }, { Target: "Data/animationDescriptions" });
    const spring = ["mira_read", "Mira_Read", "mira_fish", "gus_clean", "change_beach"]
      .map((name, i) => `1${i}00 Town 30 60 2 ${name}`)
      .join("/");
    expect(importPack([animations, edit({ spring })]).findings.map(([, text]) => text)).toEqual([
      "Mira_Read",
      "mira_fish",
    ]);
  });
});

describe("commands", () => {
  test("a leading GOTO to a missing key falls back on spring", () => {
    for (const key of ["nowhere", "NO_SCHEDULE"]) {
      const imported = importLoose({ spring: at(30), Mon: `GOTO ${key}` });
      expect([imported.findings, noon(imported)]).toEqual([[["goto-missing", key]], townTile(30)]);
    }
  });

  test("a key that exists only in summer is missing in the other seasons", () => {
    const changes = [
      edit({ spring: at(30), Mon: "GOTO swim" }),
      edit({ swim: at(31) }, { When: { Season: "summer" } }),
    ];
    expect(importPack(changes).findings).toEqual([["goto-missing", "swim"]]);
  });

  test("a cycle through the fallback to spring is found", () => {
    expect(importLoose({ spring: `NOT friendship Sam 6/${at(30)}` }).codes).toEqual(["goto-cycle"]);
  });

  test("MAIL starts at its first point without the letter, and at its second with it", () => {
    const imported = importLoose({ spring: `MAIL letter/${at(30)}/1000 Beach 5 6` });
    expect(day(imported)).toEqual([HOME, "900 Town 30,60", "1000 Beach 5,6"]);
    expect(day(imported, { flags: ["HasFlag:letter"] })).toEqual([HOME, "1000 Beach 5,6"]);
  });

  test("a locked map is replaced, or switches the whole day", () => {
    const imported = importLoose({
      spring: at(30),
      default: at(31),
      Mon: "900 JojaMart 5 6 2",
      Tue: "900 Railroad 5 6 2",
      Wed: "900 CommunityCenter 5 6 2",
      JojaMart_Replacement: "SeedShop 7 8 1 extra",
    });
    const week = (flags) => [1, 2, 3].map((startDay) => noon(imported, { startDay, flags }));
    expect(imported.findings).toEqual([]);
    expect(week([])).toEqual(["JojaMart 5,6", "Railroad 5,6", townTile(31)]);
    expect(week(["HasSeenEvent:191393", "RailroadBlocked"])).toEqual([
      "SeedShop 7,8",
      townTile(31),
      "CommunityCenter 5,6",
    ]);
  });

  test("the railroad is locked only in the first month, and not on days that wait for an event", () => {
    const trip = "900 Railroad 5 6 2";
    const codes = (key, When) => importPack([edit({ [key]: trip }, { When })]).codes;
    expect([codes("spring_9"), codes("summer_3")]).toEqual([["map-locked"], ["map-locked"]]);
    expect([codes("summer_4"), codes("fall"), codes("spring_9", { HasSeenEvent: "7" })]).toEqual([[], [], []]);
  });

  test("a replacement needs all four fields, and no time", () => {
    const findings = (text) => importLoose({ spring: DAY, Railroad_Replacement: text }).findings;
    expect(findings("Town 7 8")).toEqual([["script-invalid", "Town 7 8"]]);
    expect(findings("900 Town 7 8 2")).toEqual([["script-invalid", "900"]]);
  });
});

describe("keys", () => {
  test.each([
    ["Monday", "Mon"],
    ["autumn_Tues", "fall_Tue"],
    ["spring_05", "spring_5"],
    ["sumer", "summer"],
    ["mariage_Mon", "marriage_Mon"],
    ["spring_29", null],
    ["NightMarket_4", null],
    ["marriage_rain", null],
    ["marriageJob", null],
    ["bus", null],
    ["Mon_15", null],
  ])("%s is never picked", (key, suggestion) => {
    const imported = importLoose({ spring: DAY, [key]: at(31) });
    expect([imported.findings, imported.issues[0].suggestion]).toEqual([[["key-unused", `"${key}"`]], suggestion]);
  });

  test("a season behind all seven weekdays is reported, but never spring or default", () => {
    const week = Object.fromEntries("Mon Tue Wed Thu Fri Sat Sun".split(" ").map((key) => [key, DAY]));
    expect(importLoose({ ...week, spring: DAY, default: DAY, winter: DAY }).findings).toEqual([
      ["key-unused", '"winter"'],
    ]);
  });

  test("rain2 comes up half the time", () => {
    const { timeline } = simulate(importLoose({ rain: at(30), rain2: at(31) }), { weather: "Rain", days: 400 }).npcs[0];
    expect(timeline.filter(({ locationId }) => locationId === townTile(31)).length / 400).toBeCloseTo(0.5, 0.7);
  });

  test("of an NPC of the game's own may be in the game's files", () => {
    const Changes = [edit({ Mon: "GOTO spring", Tue: "GOTO Sun", exam: DAY }, { Target: "Characters/schedules/Sam" })];
    expect(importFiles({ "sam.json": { Changes } }).findings).toEqual([["not-checked", "Sun"]]);
  });

  test("of such an NPC is still a typo if it is one edit from a key of the mod's", () => {
    const Changes = [edit({ Mon: "GOTO exm", Tue: "GOTO exam2", exam: DAY }, { Target: "Characters/schedules/Sam" })];
    expect(importFiles({ "sam.json": { Changes } }).issues).toMatchObject([
      { code: "stardew-goto-missing", severity: "warning", suggestion: "exam" },
      { code: "stardew-not-checked" },
    ]);
  });
});
