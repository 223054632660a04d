import { describe, expect, test } from "vitest";
import { at, edit, importFiles, importPack, loading, townclock } from "./support.js";

const characters = (Entries, more) => edit(Entries, { Target: "Data/Characters", ...more });
const unlocked = (UnlockConditions) => characters({ Mira: { UnlockConditions } });
const presentWhen = (...changes) => importPack([edit({ spring: at(30) }), ...changes]).town.npcs[0].presentWhen;
const verified = ({ contract }) => townclock.verify(contract).issues.map(({ code }) => code);

describe("an NPC is in town", () => {
  test.each([
    [
      "PLAYER_HAS_MAIL Host boat Received, !PLAYER_HAS_SEEN_EVENT Any 7",
      { flags: ["HasFlag:boat"], notFlags: ["HasSeenEvent:7"] },
    ],
    ["YEAR 2", { flags: ["Year=2+"] }],
    ["PLAYER_HEARTS Current Sam 4 6", { flags: ["Hearts:Sam=4-6"] }],
    ["!SEASON spring summer", { seasons: ["Fall", "Winter"] }],
    ["MINE_LOWEST_LEVEL_REACHED 40", { flags: ["When:MINE_LOWEST_LEVEL_REACHED 40"] }],
    [
      'ANY "SEASON fall" "YEAR 2"',
      { anyOf: [{ seasons: ["Fall"] }, { seasons: ["Spring", "Summer", "Winter"], flags: ["Year=2+"] }] },
    ],
    ["TRUE", undefined],
    ["FALSE", undefined],
  ])("by its UnlockConditions: %s", (query, expected) => {
    expect(presentWhen(unlocked(query))).toEqual(expected);
  });

  test("while a patch adds it, and no later one removes it", () => {
    const [When, flags] = [{ HasFlag: "boat" }, ["HasFlag:boat"]];
    expect(presentWhen(characters({ Mira: {} }, { When }))).toEqual({ flags });
    expect(presentWhen(characters({ Mira: {} }), characters({ Mira: null }, { When }))).toEqual({ notFlags: flags });
  });

  test("by the last edit of that one field", () => {
    const UnlockConditions = "SEASON fall";
    const edits = [
      characters(undefined, { Fields: { Mira: { UnlockConditions } } }),
      characters({ UnlockConditions }, { TargetField: ["Mira"] }),
    ];
    for (const change of edits) expect(presentWhen(unlocked("YEAR 2"), change)).toEqual({ seasons: ["Fall"] });
  });
});

describe("two NPCs on one tile", () => {
  const Target = "Characters/schedules/Mira, Characters/schedules/Odo";
  const withOdo = (UnlockConditions) =>
    importPack([
      loading("blank.json", { Target }),
      edit({ spring: at(30) }, { Target }),
      edit({ Mon: at(31) }, { When: { Year: 1 } }),
      unlocked("YEAR 3"),
      characters({ Odo: { UnlockConditions } }),
    ]);

  test("meet only if they can be in town together", () => {
    expect(verified(withOdo("YEAR 1 2"))).toEqual([]);
    expect(verified(withOdo("YEAR 1 3"))).not.toEqual([]);
  });

  test("are not Leo before and after he moves", () => {
    const schedule = { spring: at(30) };
    expect(verified(importFiles({ "Leo.json": schedule, "LeoMainland.json": schedule }))).toEqual([]);
  });
});
