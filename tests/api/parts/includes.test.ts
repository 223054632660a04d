import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { DAY, faults, MAP, partsOf, plain } from "./support.js";

const npc = (npcId) => ({ npcId, blocks: DAY });
const castOf = (files) => townclock.describe(partsOf(files)).npcs.map(({ npcId }) => npcId);
const withMap = (include, files) => partsOf({ "townclock.json": { ...MAP, include }, ...files });

describe("which files are read", () => {
  test("a file's own items come first, then its includes in order, and a glob's files in byte order", () => {
    const root = { ...MAP, include: ["z.json", "npcs/*.json", "a.json"], npcs: [npc("root")] };
    const files = {
      "a.json": npc("a"),
      "npcs/b.json": npc("b"),
      "npcs/C.json": npc("C"),
      "z.json": { include: "inner/y.json", npcs: [npc("z")] },
      "inner/y.json": npc("y"),
    };
    expect(castOf({ "townclock.json": root, ...files })).toEqual(["root", "z", "y", "C", "b", "a"]);
  });

  test("a file is read once, however it is named", () => {
    const files = { "n/a.json": { ...npc("a"), include: ["../townclock.json", "*.json"] } };
    expect(faults(withMap(["n/a.json", "./n/../n/a.json", "n\\a.json", "**/*.json"], files))).toEqual([]);
  });

  const NAMES = ["a.json", "b1.json", "é.json", "n/c.json", "n/m/d.json", "x [old].json"];
  const UNWANTED = [".hidden.json", "~$a.json", ".git/e.json", "node_modules/f.json", "readme.md"];
  test.each([
    ["*", "a b1 x é"],
    ["?.json", "a é"],
    ["[a-b]*.json", "a b1"],
    ["[!a]?.json", "b1"],
    ["{n/{c,m/d},a}.json", "a c d"],
    ["*/*.json", "c"],
    ["n/**", "c d"],
    ["**/*.json", "a b1 c d x é"],
    ["**/m/*", "d"],
    ["x [old].json", "x"],
  ])("the glob %s gives %s", (glob, expected) => {
    const files = [...NAMES, ...UNWANTED].map((path) => [
      `t (1) [a]/${path}`,
      npc(path.match(/[^/]*$/)[0].split(/[. ]/)[0]),
    ]);
    const root = { "t (1) [a]/townclock.json": { ...MAP, include: glob } };
    expect(castOf({ ...root, ...Object.fromEntries(files) }).join(" ")).toBe(expected);
  });

  test.each(["[CP] Mod", "Game (old)", "{old}", "{a,b}", "[!x]", "a[", "!a", "+(a)", "@(a)"])(
    "a glob may name the folder %s",
    (name) => {
      for (const include of [`n/${name}/*.json`, `*/${name}/**`, `n/${name}*/?.json`]) {
        const files = { "townclock.json": { ...MAP, include }, [`n/${name}/a.json`]: npc("a"), "n/z/b.json": npc("b") };
        expect(castOf(files), include).toEqual(name === "[!x]" ? ["a", "b"] : ["a"]);
      }
    },
  );

  test("a missing part is one error, and what it might have declared is not unknown", () => {
    const nell = {
      npcId: "nell",
      schedule: { routineId: "r", blocks: [{ ...DAY[0], activity: "Fish", days: "Odd" }] },
    };
    const { issues } = townclock.validate(
      partsOf({ "t.json": { include: ["mpa.json", "n.json"] }, "map.json": MAP, "n.json": nell }),
    );
    expect(issues).toMatchObject([{ code: "include-missing", pointer: "/include/0" }]);
    expect(issues[0].message).toContain('Did you mean "map.json"?');
  });

  test("a syntax error in one part leaves the others checked", () => {
    const files = { "a.json": "{\n,", "b.json": { npcId: "b", blocks: [...DAY, { ...DAY[0], blockId: "more" }] } };
    expect(faults(withMap("*.json", files))).toEqual(["json-syntax a.json:2", "blocks-overlap b.json:1"]);
  });

  test.each([
    "../map.json",
    "/town/map.json",
    "C:\\map.json",
    "../*.json",
    "{.,..}/map.json",
    "n/../../town2/map.json",
  ])("%s is outside", (include) => {
    const files = { "town/t.json": { include, npcs: [] }, "map.json": "{", "town2/map.json": "{" };
    expect(faults(partsOf(files))).toEqual(["include-outside town/t.json:1"]);
    expect(townclock.listParts(partsOf(files)).files.filter((path) => !path.startsWith("town/"))).toEqual([]);
  });

  test("a root that may leave its folder is stopped only by a part that is marked outside", () => {
    const root = { path: "town/t.json", content: { include: ["../map.json", "n/**/*.json"] }, mayLeaveFolder: true };
    const parts = [root, { path: "map.json", content: MAP }, { path: "town/n/a.json", content: npc("a") }];
    expect(faults(parts)).toEqual([]);
    for (const path of ["town/n", "town/n/link", "town/n/b.json"]) {
      expect(faults([...parts, { path, outside: true }])).toEqual(["include-outside town/t.json:1"]);
    }
  });

  test("one document cannot include another", () => {
    const [issue] = townclock.validate({ include: ["../a.json"], npcs: [] }).issues;
    expect(issue).toMatchObject({ code: "include-missing", message: expect.stringContaining("townclock bundle") });
    expect(codes(townclock.diff({ include: "a.json", npcs: [] }, { npcs: [] }))).toEqual(["include-missing"]);
  });

  test("listParts asks for more until it has the whole town", () => {
    const root = { path: "t/r.json", content: { include: ["map.json", "n/*/*.json", "x/**/*.csv"] } };
    const folders = [
      { path: "t/n", depth: 1 },
      { path: "t/x", depth: null },
    ];
    expect(townclock.listParts([root])).toMatchObject({ files: ["t/r.json", "t/map.json"], folders });
    const map = { path: "t/map.json", content: Buffer.from('\ufeff{ "In_clude": "more.json" }', "utf16le") };
    const { files } = townclock.listParts([root, map, { path: "t/n/a/b.json" }, { path: "t/n/c.json" }]);
    expect(files).toEqual(["t/r.json", "t/map.json", "t/n/a/b.json", "t/more.json"]);
  });

  test("too many files, too deep a chain and too many braces are refused", () => {
    const many = Array.from({ length: 20_000 }, (_, index) => [`n/${index}.json`, "{}"]);
    expect(faults(withMap("n/*", Object.fromEntries(many)))).toEqual(["limit-exceeded townclock.json:1"]);
    const chain = Array.from({ length: 40 }, (_, index) => [`${index}.json`, { include: `${index + 1}.json` }]);
    expect(faults(withMap("0.json", Object.fromEntries(chain)))).toEqual(["limit-exceeded 31.json:1"]);
    expect(faults(withMap("{a,b}".repeat(100), {}))).toEqual(["limit-exceeded townclock.json:1"]);
  });
});

describe("what a part is", () => {
  const RULES = [{ ruleId: "wet", response: "None" }];

  test("an NPC's file keeps the NPC's fields, and gives the others to the contract", () => {
    const nell = { schedule: { npcId: "nell", blocks: DAY }, name: "Nell", weatherRules: RULES, ...MAP };
    const town = plain(partsOf({ "t.json": { include: "nell.json" }, "nell.json": nell }));
    expect(town).toMatchObject({ ...MAP, npcs: [{ npcId: "nell", name: "Nell", weatherRules: RULES }] });
    expect(Object.keys(town)).toEqual(["locations", "npcs"]);
  });

  test("parts about one NPC join where they give different fields", () => {
    const shed = { locationId: "shed", bindingType: "Shelter" };
    const files = {
      "1.json": { npcId: "nell", blocks: DAY, jitterMinutes: 5, places: { a: "quay" } },
      "2.json": { npcId: "nell", locations: [shed] },
      "3.json": { npcs: [{ npcId: "nell", tags: ["fisher"], places: { b: "hut" } }] },
    };
    expect(plain(withMap("*", files)).npcs).toMatchObject([
      {
        tags: ["fisher"],
        places: { a: "quay", b: "hut" },
        registry: { locations: [shed] },
        schedule: { jitterMinutes: 5 },
      },
    ]);
  });

  test("the same field twice is one duplicate-id, which names both files", () => {
    const { issues } = townclock.validate(withMap("*", { "1.json": npc("nell"), "2.json": npc("nell") }));
    expect(issues).toMatchObject([
      { code: "duplicate-id", file: "2.json", npcId: "nell", related: [{ file: "1.json" }] },
    ]);
    expect(faults(withMap("*", { "1.json": { npcs: [{ npcId: "a" }, { npcId: "a" }] } }))).toEqual([
      "duplicate-id 1.json:1",
    ]);
  });

  test("a calendar may be repeated, but not changed", () => {
    const files = (dayStart) => ({
      "1.json": { calendar: { dayStart: "6am" }, npcs: [] },
      "2.json": { calendar: { day_start: dayStart } },
    });
    expect(faults(withMap("*", files("06:00")))).toEqual([]);
    expect(faults(withMap("*", files("07:00")))).toEqual(["duplicate-key 2.json:1"]);
  });

  test.each([{ schedul: { blocks: DAY } }, { plan: { blocks: DAY } }, { blocsk: DAY }])(
    "a part with %j is not passed over",
    (part) => {
      expect(faults(withMap("*", { "a.json": npc("a"), "b.json": { npcId: "b", ...part } }))).toEqual([
        "not-a-contract b.json:1",
      ]);
    },
  );

  test("a part in a later format is refused", () => {
    const files = { "1.json": { formatVersion: 1, npcs: [] }, "2.json": { formatVersion: 2 } };
    expect(faults(withMap("*", files))).toEqual(["unsupported-version 2.json:1"]);
  });

  test("a root may be one NPC, or a request", () => {
    const request = { include: ["map.json", "osk.json"], npcId: "nell", schedule: DAY, time: "09:00" };
    const parts = partsOf({ "r.json": request, "map.json": MAP, "osk.json": npc("osk") });
    expect(townclock.evaluateSchedule(parts)).toMatchObject({ valid: true, blockId: "work" });
  });

  test("a pointer picks a piece of a file, and two can pick two", () => {
    const files = { "game.json": { "a/b": [0, { npcs: [npc("x")] }], c: npc("y") } };
    const include = ["/a~1b/1", "/c"].map((pointer) => ({ path: "game.json", pointer }));
    expect(plain(withMap(include, files)).npcs).toHaveLength(2);
    expect(faults(withMap({ path: "game.json", pointer: "/d" }, files))).toEqual(["include-missing townclock.json:1"]);
  });

  test.each(["$ref", "$include"])("%s points to include", (key) => {
    const { issues } = townclock.validate({ npcs: [{ npcId: "a", [key]: "a.json" }] });
    expect(issues).toMatchObject([{ code: "unknown-key", message: expect.stringContaining('"include"') }]);
  });

  test.each([
    ["town", { npcs: [] }],
    ["town", { include: ["npcs/*.json"], title: "Mine" }],
    ["town", { npcId: "a", schedul: {} }],
    ["town", { ...MAP, cast: [] }],
    ["town", "{"],
    ["town", [{ Name: "a", NpcId: "a", Start: "7am", Activity: "Eat", LocationId: "b" }]],
    ["part", MAP],
    ["part", { rules: RULES }],
    ["other", { include: ["src/**/*"], exclude: [], compilerOptions: {} }],
    ["other", { rules: { semi: "off" }, routes: [{ src: "/", dest: "/a" }] }],
    ["other", { npc: "bob", npcId: "bob", lines: [] }],
    ["other", [{ Name: "Sword", damage: 3 }]],
  ])("the role is %s for %j", (role, content) => {
    const issues = role === "part" ? [{ code: "part-not-included", file: "a.json" }] : [];
    expect(townclock.roleOf({ path: "a.json", content })).toMatchObject({ role, issues });
  });
});

describe("ignore", () => {
  const gappy = (npcId) => ({ npcId, blocks: [DAY[0]] });
  const entry = { code: "schedule-gap", reason: "Meant.", pointer: "/blocks/0" };

  test("a pointer is into the entry's own file, and follows its value into the bundle", () => {
    const parts = withMap("*", { "a.json": gappy("a"), "b.json": { ...gappy("b"), ignore: [entry] } });
    expect(faults(parts)).toEqual(["schedule-gap a.json:1"]);
    const bundle = plain(parts, ["schedule-gap"]);
    expect(bundle.ignore).toEqual([{ ...entry, pointer: "/npcs/1/schedule/blocks/0" }]);
    expect(townclock.validate(bundle).issues).toMatchObject([{ code: "schedule-gap", npcId: "a" }]);
  });

  test("an entry for a routine holds for each NPC of the bundle", () => {
    const npcs = ["a", "b"].map((npcId) => ({ npcId, schedule: { routineId: "r" } }));
    const town = { ...MAP, routines: [{ routineId: "r", blocks: [DAY[0]] }], npcs };
    expect(faults(plain({ ...town, ignore: [{ ...entry, pointer: "/routines/0" }] }))).toEqual([]);
  });
});

test("a bundle keeps notes, and is refused for a town with errors", () => {
  const blocks = [{ ...DAY[0], "x-animation": { clip: ["mend", 2] } }, DAY[1]];
  const { npcs } = plain(withMap("*", { "a.json": { npcId: "a", blocks, notes: "Shy." } }));
  expect(npcs).toEqual([{ npcId: "a", schedule: { blocks }, notes: "Shy." }]);
  expect(townclock.bundle({ npcs: [npc("a")] })).toMatchObject({ valid: false, contract: null });
});

test("an open town keeps its parts, to place the issues of later runs", () => {
  const scenarios = [
    { scenarioId: "s", events: [{ id: "e", type: "Combat", start: "1am", end: "2am", targetLocationId: "@den" }] },
  ];
  const { town } = townclock.open(withMap("*", { "a.json": npc("a"), "s.json": { scenarios } }));
  townclock.validate(" ".repeat(100_000));
  expect(town.simulate("s").issues).toMatchObject([
    { code: "location-unknown", file: "a.json", related: [{ file: "s.json" }] },
  ]);
  town.release();
});
