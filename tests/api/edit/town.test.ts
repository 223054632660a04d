/** Adding NPCs, places and routes, moving places, and finding and renaming ids. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTown } from "../../../dist/node/index.js";
import { editor } from "../../support/editor.js";
import { partsOf, plain } from "../parts/support.js";
import { at, edited, refusal } from "./support.js";

const STARTER = `{
  "locations": [
    { "locationId": "hut", "bindingType": "Home", "position": [1, 2] }
  ],
  "npcs": [
    {
      "npcId": "ada",
      "schedule": {
        "blocks": [
          { "blockId": "rest", "start": "9pm", "end": "9am", "activity": "Sleep", "locationId": "hut" }
        ]
      }
    }
  ]
}
`;

test("a place, a route and an NPC with its first block are added in one call, laid out as the file is", () => {
  const text = edited(
    STARTER,
    { kind: "addPlace", locationId: "loft", bindingType: "Home", ownerNpcId: "bo", name: "Bo's loft" },
    { kind: "addRoute", from: "hut", to: "loft", minutes: 5 },
    { kind: "addNpc", npcId: "bo", name: "Bo" },
    { kind: "addBlock", npcId: "bo", start: at("22"), end: at("31"), activity: "Sleep", locationId: "loft" },
  );
  expect(text).toBe(`{
  "locations": [
    { "locationId": "hut", "bindingType": "Home", "position": [1, 2] },
    { "locationId": "loft", "bindingType": "Home", "ownerNpcId": "bo", "name": "Bo's loft" }
  ],
  "routes": [
    { "from": "hut", "to": "loft", "minutes": 5 }
  ],
  "npcs": [
    {
      "npcId": "ada",
      "schedule": {
        "blocks": [
          { "blockId": "rest", "start": "9pm", "end": "9am", "activity": "Sleep", "locationId": "hut" }
        ]
      }
    },
    {
      "npcId": "bo",
      "name": "Bo",
      "schedule": {
        "blocks": [
          { "blockId": "sleep", "start": "10pm", "end": "7am", "activity": "Sleep", "locationId": "loft" }
        ]
      }
    }
  ]
}
`);
});

test.each([
  ["[1, 2]", "[-3.5, 40]"],
  ['{ "y": 2, "x": 1 }', '{ "y": 40, "x": -3.5 }'],
  ['"(X=1.0,Y=2.0,Z=9.0)"', '"(X=-3.5,Y=40,Z=9.0)"'],
])("a position written as %s stays so", (before, after) => {
  const move = { kind: "movePlace", locationId: "hut", position: [-3.5, 40] };
  expect(edited(STARTER.replace("[1, 2]", before), move)).toBe(STARTER.replace("[1, 2]", after));
});

test("a new record has its keys in the order of its neighbour's", () => {
  const town = '{ "locations": [{ "name": "Hut", "bindingType": "Home", "id": "hut" }], "npcs": [] }';
  expect(edited(town, { kind: "addPlace", locationId: "inn", bindingType: "Shelter", name: "Inn" })).toBe(
    town.replace('"hut" }', '"hut" }, { "name": "Inn", "bindingType": "Shelter", "id": "inn" }'),
  );
});

test("records that are keyed by their ids get another", () => {
  const town = '{ "locations": { "hut": { "bindingType": "Home" } }, "npcs": {} }';
  expect(edited(town, { kind: "addPlace", locationId: "inn", bindingType: "Shelter" })).toBe(
    town.replace('"Home" }', '"Home" }, "inn": { "bindingType": "Shelter" }'),
  );
});

test.each([
  [{ kind: "addNpc", npcId: "ada" }, "duplicate-id"],
  [{ kind: "addNpc", npcId: "bo", routineId: "guard" }, "unknown-reference"],
  [{ kind: "addPlace", locationId: "hut", bindingType: "Home" }, "duplicate-id"],
  [{ kind: "addRoute", from: "hut", to: "moon", minutes: 5 }, "unknown-reference"],
  [{ kind: "addRoute", from: "hut", to: "hut", minutes: 5 }, "invalid-value"],
  [{ kind: "rename", of: "activity", id: "Sleep", to: "Doze" }, "invalid-value"],
  [{ kind: "rename", of: "place", id: "moon", to: "sun" }, "unknown-reference"],
])("%j is refused as %s", (edit, code) => {
  expect(refusal(STARTER, edit).code).toBe(code);
});

const folder = "examples/saltmarsh";
const SALTMARSH = Object.fromEntries(
  (await readTown(folder)).map(({ path }) => [
    path,
    readFileSync(path.startsWith(folder) ? path : `${folder}/${path}`, "utf8"),
  ]),
);
const { npcs, places } = editor.describe(partsOf(SALTMARSH));

test.each(npcs.map(({ npcId }) => npcId))("a copy of %s has the same day", (npcId) => {
  const files = edited(SALTMARSH, { kind: "addNpc", npcId: "twin", copyOf: npcId });
  const dayOf = (id) =>
    editor
      .describe(partsOf(files))
      .npcs.find((npc) => npc.npcId === id)
      .blocks.map(({ source, ...block }) => block);
  expect(dayOf("twin")).toEqual(dayOf(npcId));
});

test.each([...npcs.map(({ npcId }) => ["npc", npcId]), ...places.map(({ locationId }) => ["place", locationId])])(
  "renaming the %s %s changes that in every file, and nothing else",
  (of, id) => {
    const files = edited(SALTMARSH, { kind: "rename", of, id, to: "renamed" });
    const back = (value) => JSON.parse(JSON.stringify(value).replaceAll("renamed", id));
    expect(editor.findId(partsOf(files), { of, id }).found).toBeNull();
    expect(back(files)).toEqual(SALTMARSH);
    expect(back(plain(partsOf(files)))).toEqual(plain(partsOf(SALTMARSH)));
  },
);

const STORY = {
  "town.json": `{ "infer": true, "include": "week.csv", "variables": { "quest": [1, 2] }, "knownFlags": ["met", "wed"],
    "routines": { "guard": [{ "id": "rest", "start": "20:00", "end": "06:00", "activity": "Sleep", "locationId": "@bunk" }] },
    "npcs": { "bo": { "places": { "bunk": "hut" }, "schedule": { "routineId": "guard", "without": "rest" } } },
    "scenarios": [{ "flags": "(GameplayTags=((TagName=\\"met\\")))", "variables": { "quest": 2 }, "variants": { "ada": ["date"] } }] }`,
  "week.csv": `npc,variant,when.flags,when.variables.quest,id,start,end,activity,place
ada,,,,rest,20:00,06:00,Sleep,hut
ada,date,met; wed,2,rest,20:00,22:00,Fishing,pier
ada,date,met; wed,2,walk,22:00,23:00,fishing,pier`,
};

test.each([
  [{ of: "flag", id: "met" }, /met/g],
  [{ of: "variable", id: "quest" }, /quest/g],
  [{ of: "variant", id: "date", npcId: "ada" }, /date/g],
  [{ of: "routine", id: "guard" }, /guard/g],
  [{ of: "ownPlace", id: "bunk" }, /bunk/g],
  [{ of: "activity", id: "Fishing" }, /fishing/gi],
  [{ of: "npc", id: "ada" }, /ada/g],
  [{ of: "block", id: "rest", npcId: "bo" }, /(?<=")rest/g],
  [{ of: "block", id: "rest", npcId: "ada" }, /(?<=,)rest/g],
])("%j is renamed in keys, lists, tags, headers and repeated cells", (id, written) => {
  const expected = Object.entries(STORY).map(([path, text]) => [path, text.replace(written, "Other")]);
  expect(edited(STORY, { kind: "rename", ...id, to: "Other" })).toEqual(Object.fromEntries(expected));
});

test("a name that is taken, or that a list would split, is refused", () => {
  expect(refusal(STORY, { kind: "rename", of: "npc", id: "ada", to: "bo" }).code).toBe("duplicate-id");
  expect(refusal(STORY, { kind: "rename", of: "flag", id: "met", to: "a;b" }).code).toBe("invalid-value");
});

test("a use leads to its definition in another file", () => {
  const { found } = editor.findId(partsOf(STORY), { file: "week.csv", sheet: null, line: 4, column: 3 });
  expect(found).toMatchObject({ of: "flag", id: "met", definition: { file: "town.json", pointer: "/knownFlags/0" } });
  expect(found.mentions.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "town.json:1",
    "town.json:4",
    "week.csv:3",
    "week.csv:4",
  ]);
  expect(editor.findId(partsOf(STORY), { file: "town.json", line: 1, column: 5 }).found).toBeNull();
});

test("where the whole cast is in a sheet, a new NPC is too", () => {
  const files = {
    "town.json": '{ "include": "w.csv", "infer": true }',
    "w.csv": "NPC,Start,Activity,Place\nada,9am,Work,shop\n",
  };
  const block = { kind: "addBlock", npcId: "di", start: 0, end: 1440, activity: "Sleep", locationId: "hut" };
  const after = edited(files, { kind: "addNpc", npcId: "di" }, block);
  expect(after["town.json"]).toBe(files["town.json"]);
  expect(editor.describe(partsOf(after)).npcs[1]).toMatchObject({ npcId: "di", blocks: [{ locationId: "hut" }] });
});
