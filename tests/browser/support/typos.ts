// A town or a mod for each place in the core that makes a suggestion. ‹old→new› marks the letters that the fix changes.
const MARK = /‹(.*?)→(.*?)›/gs;

export const textsOf = (files, side: "before" | "after") =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, text.replace(MARK, side === "before" ? "$1" : "$2")]),
  );

const PLACES = {
  loft: { bindingType: "Home" },
  quay: { bindingType: "Workplace", area: "harbour" },
  dunes: { bindingType: "Outdoor" },
};
const WORK = { blockId: "work", start: "08:00", end: "16:00", activity: "Work", locationId: "quay" };
const SLEEP = { blockId: "sleep", start: "16:00", end: "08:00", activity: "Sleep", locationId: "loft" };
const json = (value) => JSON.stringify(value, null, 2);

function town({ block = {}, schedule = {}, npc = {}, places = {}, ...top } = {}) {
  const nell = { npcId: "nell", ...npc, schedule: { blocks: [{ ...WORK, ...block }, SLEEP], ...schedule } };
  return { "town.json": json({ locations: { ...PLACES, ...places }, npcs: [nell], ...top }) };
}
const respelt = (files, from, to) => ({ "town.json": files["town.json"].replaceAll(from, to) });
const expecting = (fields) => ({ expectations: [{ expectationId: "e", start: "09:00", end: "10:00", ...fields }] });
const scenario = (fields) => ({ scenarios: [{ scenarioId: "s", ...fields }] });
const FAIR = { variantId: "fair", mode: "Overlay", when: { dates: [3] }, blocks: [{ ...WORK, blockId: "stall" }] };
const QUEST = { variables: [{ variableId: "quest", values: ["open", "done"] }] };
const ROUTINES = { routines: [{ routineId: "fisher", blocks: [WORK, SLEEP] }] };
const ROAMS = { locationId: undefined, locationIds: ["quay", "dunes"], pick: "Random" };

function sheet(header, cell, top = {}) {
  return {
    "townclock.json": json({ locations: PLACES, include: ["week.csv"], ...top }),
    "week.csv": `npc,start,end,activity,place,${header}\r\nnell,8:00,16:00,Work,quay,${cell}\r\nnell,16:00,8:00,Sleep,loft,\r\n`,
  };
}

export const TOWN_TYPOS = {
  "a block's place": town({ block: { locationId: "qu‹→a›y" } }),
  "one of a block's places": town({ block: { ...ROAMS, locationIds: ["quay", "dune‹→s›"] } }),
  "an own place": town({ block: { locationId: "@post" }, npc: { places: { post: "‹Q→q›uay" } } }),
  "a place's owner, away from the fault": town({
    places: { loft: { bindingType: "Home", exclusive: true, ownerNpcId: "nel‹→l›" } },
  }),
  "a weather rule's target": town({
    weatherRules: [{ ruleId: "r", response: "SeekShelter", weatherTypes: ["Rain"], targetLocationId: "lof‹f→›t" }],
  }),
  "a route's end": town({ routes: [{ from: "loft", to: "qu‹ya→ay›", minutes: 5 }] }),
  "a key": town({ block: { "pri‹→o›rity": 1 } }),
  "the start of a key": town({ block: { "ignore‹→Weather›": true } }),
  "the contract's own key": respelt(town(), '"npcs"', '"np‹sc→cs›"'),
  "a choice": town({ block: { activity: "W‹ro→or›k" } }),
  "a choice after Unreal's prefix": town({ places: { dunes: { bindingType: "EBindingType::Outdo‹→o›r" } } }),
  "one of several days in a string": town({ block: { days: "Mon, Tue‹e→›, Wed, Thu, Fri, Weekend" } }),
  "a variable": town({ ...QUEST, block: { when: { variables: { "q‹→u›est": "open" } } } }),
  "a variable's value": town({ ...QUEST, block: { when: { variables: { quest: "don‹→e›" } } } }),
  "a flag": town({ knownFlags: ["festival"], block: { when: { flags: ["festiv‹e→a›l"] } } }),
  "a flag that is a tag": town({
    knownFlags: ["Story.Fair"],
    block: { when: { flags: [{ tagName: "Story.Fa‹→i›r" }] } },
  }),
  "an NPC": town(expecting({ npcId: "n‹→e›ll", locationId: "quay" })),
  "an NPC's tag": town({ npc: { tags: ["guard"] }, ...expecting({ npcTag: "g‹au→ua›rd", locationId: "quay" }) }),
  "an area": town(expecting({ area: "harbo‹→u›r" })),
  "a scenario's variant": town({ schedule: { variants: [FAIR] }, ...scenario({ variants: { nell: ["fai‹→r›"] } }) }),
  "an NPC that is a key": town({ schedule: { variants: [FAIR] }, ...scenario({ variants: { "nel‹→l›": ["fair"] } }) }),
  "a pick's block": town({
    block: ROAMS,
    ...scenario({ picks: [{ npcId: "nell", blockId: "wor‹c→k›", locationId: "quay" }] }),
  }),
  "a routine": town({ ...ROUTINES, schedule: { routineId: "fish‹→e›r" } }),
  "a block to leave out": town({ ...ROUTINES, schedule: { routineId: "fisher", without: ["sle‹→e›p"] } }),
  "a warning's code": town({ ignore: [{ code: "unknown-key‹s→›", reason: "Ours" }] }),
  "a key among the defaults": town({ defaults: { "pri‹→o›rity": 1 } }),
  "the value that another is mapped to": town({
    valueNames: { activity: { nets: "W‹ro→or›k" } },
    block: { activity: "nets" },
  }),
  "a name with escapes": respelt(
    town({ places: { "café/bar": PLACES.quay }, block: { locationId: "HERE" } }),
    "HERE",
    "caf\\u00E9\\/b‹→a›r",
  ),
  "a name that needs an escape": town({ places: { 'the"pit': PLACES.quay }, block: { locationId: 'the‹→"›pit' } }),
  "a number as an id": respelt(
    town({ places: { "101a": PLACES.quay }, block: { locationId: 101 } }),
    ": 101\n",
    ': ‹101→"101a"›\n',
  ),
  "a file with old line ends": respelt(town({ name: "🐟", block: { locationId: "qu‹→a›y" } }), "\n", "\r"),
  "an included file": { ...sheet("notes", "", { include: ["./we‹→e›k.csv"] }) },
  "an included file with options": sheet("notes", "", { include: [{ path: "we‹→e›k.csv", into: "blocks" }] }),
  "a part's key": {
    "townclock.json": json({ locations: PLACES, include: ["nell.json"] }),
    "nell.json": json({ npcId: "nell", "schedul‹→e›": [WORK, SLEEP] }),
  },
  "a header": sheet("pri‹→o›rity", "1"),
  "a header with a dot": sheet("when.se‹→a›sons", "Spring"),
  "one of a list in a cell": sheet("days", "Mon; Tue‹e→›; Wed"),
  "one of a list in a quoted cell": sheet("days", '"Mon, Tue‹e→›, Wed"'),
  "JSON in a cell": sheet("when", '"{""seasons"": [""Spr‹→i›ng""]}"'),
  "a row's variant": sheet("variant", "fai‹→r›", {
    npcs: [{ npcId: "nell", schedule: { variants: [{ ...FAIR, blocks: undefined }] } }],
  }),
  "a made-up place": {
    "week.csv":
      "npc,start,end,activity,place\na,0:00,24:00,Work,harbour\nb,0:00,24:00,Work,harbour\nc,0:00,24:00,Work,harbo‹→u›r\n",
  },
};

function mod(patches, top = "", files = {}) {
  return {
    "content.json": `{\n  Format: '2.0.0', ${top}\n  Changes: [\n    ${patches.join(",\n    ")}\n  ]\n}`,
    "manifest.json": json({ Name: "Millpond", UniqueID: "Wren.Millpond" }),
    ...files,
  };
}
const DAY = "900 Town 30 60 2";
const entries = (text, target = "Characters/schedules/Mira") =>
  `{ Action: 'EditData', Target: '${target}', Entries: { ${text} } }`;
const loads = (path) => `{ Action: 'Load', Target: 'Characters/schedules/Mira', FromFile: '${path}' }`;
const thrice = (map) => `900 ${map} 1 1 2/1000 ${map} 2 2 2/1100 ${map} 3 3 2`;
const SCHEDULE = { "assets/mira.json": json({ spring: DAY }) };

export const MOD_TYPOS = {
  "a GOTO's key": mod([entries(`"spring": "${DAY}", "Mon": "GOTO spr‹→i›ng"`)]),
  "a bare key": mod([entries(`spring: '${DAY}', Mon‹day→›: '${DAY}'`)]),
  "a key in single quotes": mod([entries(`spring: '${DAY}', 'sum‹→m›er‹ 0→_›5': '${DAY}'`)]),
  "a map, in a script of several lines": mod([entries(`spring: '${thrice("Saloon")}/\n1200 Sal‹→o›on 4 4 2'`)]),
  "a map with no prefix": mod([entries(`spring: "${thrice("Custom_Mill")}/1200 ‹→Custom_›Mill 4 4 2"`)]),
  "a map after a token": mod([entries(`spring: "${thrice("{{ModId}}_House")}/1200 {{ModId}}_Hous‹→e› 4 4 2"`)]),
  "a map that is a token's value": mod(
    [entries(`spring: "${thrice("Saloon")}/1200 {{Pub}} 4 4 2"`)],
    "DynamicTokens: [{ Name: 'Pub', Value: 'Sal‹→o›on' }],",
  ),
  "an animation with an apostrophe": mod([
    entries(`"mira's_book": "16/17/16"`, "Data/animationDescriptions"),
    entries(`spring: '${DAY} mira‹→\\'›s_book'`),
  ]),
  "one of a patch's targets": mod([
    entries(`spring: '${DAY}'`, "Characters/schedules/Mira, Characters/schedule‹→s›/Otto"),
  ]),
  "a target with backslashes": mod(
    [loads("assets/mira.json"), entries(`spring: '${DAY}'`, "Characters\\\\s‹→c›hedules\\\\Mira")],
    "",
    SCHEDULE,
  ),
  "a token's name": mod([entries(`spring: '${DAY}'`), entries(`Mon: '900 Town {{Da‹i→›y}} 60 2'`)]),
  "an action": mod([entries(`spring: '${DAY}'`), entries(`Mon: '${DAY}'`).replace("EditData", "EditDat‹→a›")]),
  "a file": mod([loads("assets/m‹→i›ra.json"), entries(`Mon: '${DAY}'`)], "", SCHEDULE),
  "a file with a token": mod([loads("as‹→s›ets/{{TargetWithoutPath}}.json"), entries(`Mon: '${DAY}'`)], "", {
    "assets/Mira.json": json({ spring: DAY }),
  }),
};
