import { describe, expect, test } from "vitest";
import { townclock } from "./support.js";

const BENCH = "900 Town 30 60 2";
const AWAY = "900 Beach 5 6 2";

const asFiles = (files) =>
  Object.entries(files).map(([path, value]) => ({
    path,
    content: typeof value === "string" ? value : JSON.stringify(value, null, 2),
  }));
const edit = (npc, Entries, more = {}) => ({
  Action: "EditData",
  Target: `Characters/schedules/${npc}`,
  Entries,
  ...more,
});
const loading = (npc, FromFile) => ({ Action: "Load", Target: `Characters/schedules/${npc}`, FromFile });
const pack = (folder, Changes, manifest = {}) => ({
  [`${folder}/manifest.json`]: { Name: folder, UniqueID: `Wren.${folder.split("/").at(-1)}`, ...manifest },
  [`${folder}/content.json`]: { Format: "2.0.0", Changes },
});
const schedules = (byNpc, folder = "Content (unpacked)/") =>
  Object.fromEntries(Object.entries(byNpc).map(([npc, keys]) => [`${folder}Characters/schedules/${npc}.json`, keys]));
const home = (Location, X, Y) => ({ Home: [{ Id: "Default", Condition: null, Location, Tile: { X, Y } }] });

function check(mod, game = {}, others = {}) {
  const imported = townclock.importStardew(asFiles(mod), { game: asFiles(game), with: asFiles(others) });
  const { issues, exhaustive } = townclock.verify(imported.contract);
  expect(exhaustive).toBe(true);
  const town = JSON.parse(imported.contract);
  const noon = (npc, scenario = {}) =>
    townclock
      .simulate(imported.contract, scenario)
      .npcs.find(({ npcId }) => npcId === npc)
      .timeline.find(({ end }) => end > 6 * 60).targetLocationId;
  return {
    town,
    noon,
    faults: imported.issues.map(({ code, file }) => `${code} ${file}`),
    npcIds: town.npcs.map(({ npcId }) => npcId),
    issues,
    lines: issues.map(({ related }) => related.map(({ imported, file, line }) => `${imported} ${file}:${line}`)),
  };
}

const MIRA = pack("Millpond", [edit("Mira", { spring: BENCH })]);
const MIRAS_LINE = "own Millpond/content.json:8";

describe("the game", () => {
  test("an overlap with one of its NPCs leads to the mod's line first", () => {
    const { issues, lines } = check(MIRA, schedules({ Abigail: { spring: AWAY, Fri: BENCH } }));
    expect(lines).toEqual([[MIRAS_LINE, "external Content (unpacked)/Characters/schedules/Abigail.json:3"]]);
    expect(issues[0]).toMatchObject({ code: "over-capacity", npcIds: ["Abigail", "Mira"], locationId: "Town 30,60" });
    expect(issues[0].tile).toEqual({ area: "Town", x: 30, y: 60 });
    expect(issues[0].message).toMatch(/^Both Mira \(under "spring"\) and Abigail \(under "Fri"\) .* Fri.* Move Mira /);
  });

  test("two of its NPCs may share a tile, and that does not hide a third who is the mod's", () => {
    const game = schedules({ Sam: { spring: BENCH }, Leah: { spring: BENCH, winter_3: AWAY } });
    const elsewhen = pack("Millpond", [edit("Mira", { spring: "0 Town 30 60 2/700 Forest 3 4 2" })]);
    expect(check(elsewhen, game)).toMatchObject({ npcIds: ["Leah", "Mira", "Sam"], issues: [] });
    const once = pack("Millpond", [edit("Mira", { winter_3: BENCH }, { When: { HasFlag: "met" } })]);
    expect(check(once, game).issues.map(({ npcIds }) => npcIds)).toEqual([["Mira", "Sam"]]);
  });

  test("an NPC whose key the mod edits is the mod's for those points alone", () => {
    const game = schedules({ Sam: { spring: BENCH, Fri: AWAY }, Leah: { spring: BENCH } });
    expect(check(pack("Millpond", [edit("Sam", { Tue: AWAY })]), game).issues).toEqual([]);
    const { lines, noon } = check(pack("Millpond", [edit("Sam", { Tue: BENCH, Wed: "GOTO Fri" })]), game);
    expect(lines.map(([first]) => first)).toEqual([MIRAS_LINE]);
    expect(noon("Sam", { startDay: 3 })).toBe("Beach 5,6");
  });

  test("an NPC who never meets the mod's is left out, and so are translations and its faults", () => {
    const game = schedules({
      Sam: { spring: AWAY, Mon: "GOTO nowhere", Sunday: "900 Town ten 3" },
      "Sam.fr-FR": { spring: BENCH },
      Leah: "{ broken",
    });
    expect(check(MIRA, game)).toMatchObject({ npcIds: ["Mira"], faults: [], issues: [] });
  });

  test("its schedule is what a text operation edits, and what a Load or a loose file replaces", () => {
    const game = schedules({ Sam: { spring: "700 Town 1 2 2", Mon: BENCH } });
    const TextOperations = [
      { Operation: "Append", Target: ["Entries", "Mon"], Value: "1100 Beach 5 6 2", Delimiter: "/" },
    ];
    const appended = check(pack("Millpond", [edit("Sam", undefined, { TextOperations })]), game);
    expect([appended.faults, appended.noon("Sam")]).toEqual([[], "Beach 5,6"]);
    const loaded = { ...pack("Millpond", [loading("Sam", "sam.json")]), "Millpond/sam.json": { spring: AWAY } };
    for (const mod of [loaded, { "Sam.json": { spring: AWAY } }]) {
      const { faults, noon } = check(mod, game);
      expect([faults, noon("Sam")]).toEqual([[], "Beach 5,6"]);
    }
  });

  test("a GOTO to a key that it lacks is found only once it is given", () => {
    const mod = pack("Millpond", [edit("Sam", { Tue: "GOTO Fri" })]);
    expect(check(mod).faults).toEqual(["stardew-not-checked Millpond/content.json"]);
    expect(check(mod, schedules({ Sam: { spring: AWAY } })).faults).toEqual([
      "stardew-goto-missing Millpond/content.json",
    ]);
  });

  test("its homes and animations are read", () => {
    const game = {
      ...schedules({ Sam: { spring: "1000 Beach 5 6 2" } }, ""),
      "Data/Characters.json": { Sam: home("Town", 30, 60) },
      "Data/animationDescriptions.json": { leah_draw: "1/2/3" },
    };
    expect(check(MIRA, game).lines).toEqual([[MIRAS_LINE, "external Data/Characters.json:8"]]);
    const drawing = (name) => check(pack("Millpond", [edit("Leah", { Tue: `900 Forest 3 4 2 ${name}` })]), game).faults;
    expect(drawing("leah_draw")).toEqual([]);
    expect(drawing("leah_drew")).toEqual(["stardew-animation-unknown Millpond/content.json"]);
  });

  test("xnbcli's wrapper is taken off", () => {
    const wrapped = { header: { target: "w" }, readers: [{ type: "Dictionary" }], content: { spring: BENCH } };
    expect(check(MIRA, schedules({ Sam: wrapped })).issues).toHaveLength(1);
  });

  test("files that are still packed are said not to be checked against", () => {
    expect(check(MIRA, { "Content/Characters/schedules/Sam.xnb": "XNB" }).faults).toEqual([
      "stardew-not-checked Millpond/manifest.json",
    ]);
  });

  test("it is no mod", () => {
    const game = asFiles(schedules({ Sam: { spring: AWAY } }));
    expect(townclock.importStardew(asFiles(pack("Millpond", [])), { game }).issues).toMatchObject([
      { code: "stardew-no-schedule", file: "Millpond/manifest.json" },
    ]);
  });
});

describe("other mods", () => {
  test("an overlap with one is found, and its own faults are not", () => {
    const others = {
      ...pack("Mods/Harbour", [
        edit("Odo", { spring: BENCH, Mon: "GOTO nowhere", Tue: "900 Town 1 2 9" }),
        edit("Pim", { spring: "900 Town 1 2 2" }),
        loading("Quin", "missing.json"),
      ]),
      "Mods/Broken/content.json": '{ "Changes": [ schedule',
    };
    const { faults, lines, town } = check(MIRA, {}, others);
    expect([faults, town.name]).toEqual([[], "Millpond"]);
    expect(lines).toEqual([[MIRAS_LINE, "external Mods/Harbour/content.json:8"]]);
  });

  test("an installed copy of the mod is passed over", () => {
    const copy = pack("Mods/Millpond", [edit("Mira", { Mon: AWAY }), edit("Odo", { spring: BENCH })]);
    const { npcIds, noon } = check(MIRA, {}, copy);
    expect([npcIds, noon("Mira")]).toEqual([["Mira"], "Town 30,60"]);
  });

  test.each([
    ["an earlier folder", "Mods/harbour", {}, "Town 30,60"],
    ["a later folder", "Mods/Quay", {}, "Beach 5,6"],
    ["a pack that needs the mod", "Mods/Harbour", { Dependencies: [{ UniqueID: "Wren.Millpond" }] }, "Beach 5,6"],
  ])("packs apply in SMAPI's order: %s", (_, folder, manifest, place) => {
    expect(check(MIRA, {}, pack(folder, [edit("Mira", { spring: AWAY })], manifest)).noon("Mira")).toBe(place);
  });

  test("HasMod holds for a pack that is given, and for a mod that is code", () => {
    const mod = pack("Millpond", [edit("Mira", { spring: AWAY }, { When: { HasMod: "Wren.Harbour" } })]);
    for (const others of [pack("Harbour", []), { "Harbour/manifest.json": { UniqueID: "Wren.Harbour" } }])
      expect(check(mod, {}, others).noon("Mira")).toBe("Beach 5,6");
  });

  test.each(["Harbour", "Quay"])("two loads that clash are reported at the mod's, beside %s", (folder) => {
    const loads = (name) => ({ ...pack(name, [loading("Mira", "m.json")]), [`${name}/m.json`]: { spring: AWAY } });
    expect(check(loads("Millpond"), {}, loads(folder)).faults).toEqual(["stardew-load-conflict Millpond/content.json"]);
  });
});

describe("one overlap is one finding", () => {
  test("however many variants repeat its lines", () => {
    const days = { spring: BENCH, Mon: "GOTO spring", Tue: "GOTO spring", rain: "GOTO spring" };
    const { lines } = check({ "Mira.json": days, "Odo.json": days });
    expect(lines).toEqual([["own Mira.json:2", "own Odo.json:2"]]);
  });

  test("with every line that leads to it", () => {
    const mira = { spring: AWAY, Mon: BENCH, fall_9: "MAIL a/GOTO spring/1000 Town 30 60 0" };
    const { lines } = check({ "Mira.json": mira, "Odo.json": { spring: BENCH } });
    expect(lines).toEqual([["own Mira.json:3", "own Odo.json:2", "own Mira.json:4"]]);
  });

  test("however many outsiders one line meets", () => {
    const { issues } = check(MIRA, schedules({ Leah: { Mon: BENCH }, Sam: { Tue: BENCH } }));
    expect(issues).toMatchObject([{ npcIds: ["Leah", "Mira", "Sam"], related: { length: 3 } }]);
  });

  test("and another pair on the same tile is another", () => {
    const { issues } = check({
      "Mira.json": { Mon: BENCH },
      "Odo.json": { spring: BENCH },
      "Pim.json": { Tue: BENCH },
    });
    expect(issues.map(({ npcIds }) => npcIds)).toEqual([
      ["Mira", "Odo"],
      ["Odo", "Pim"],
    ]);
  });
});

test("any issue at an imported block leads to its line, once, unless the block is external", () => {
  const block = (external) => ({
    start: "06:00",
    activity: "Idle",
    locationId: "nowhere",
    importedFrom: { file: "mira.txt", line: 7, external },
  });
  const validated = (external) =>
    townclock
      .validate({
        locations: [{ locationId: "house", bindingType: "Custom" }],
        npcs: [
          {
            npcId: "mira",
            schedule: {
              blocks: [block(external)],
              variants: [{ variantId: "wet", when: { weather: ["Rain"] }, blocks: [block(external)] }],
            },
          },
        ],
      })
      .issues.filter(({ code }) => code === "location-unknown");
  expect(validated(false)).toMatchObject([{ related: [{ imported: "own", file: "mira.txt", line: 7, column: 1 }] }]);
  expect(validated(true)).toEqual([]);
});

test("a point that only moves in its file is no change", () => {
  const contractOf = (text) => townclock.importStardew([{ path: "Mira.json", content: text }]).contract;
  const text = JSON.stringify({ spring: BENCH });
  expect(townclock.diff(contractOf(text), contractOf(`\n\n${text}`))).toMatchObject({ changed: false });
});
