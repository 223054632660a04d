import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { smithy } from "../../support/smithy.js";

const ABILITIES = [
  "behaviors",
  "dialogues",
  "interactions",
  "emotes",
  "pusher",
  "farFading",
  "initialBehavior",
  "secondCollider",
];

test.each([
  [0, "NPC", "NPC", 10000, "behaviors dialogues interactions emotes pusher farFading initialBehavior"],
  [1, "Enemy", "Enemy", 100, "behaviors farFading initialBehavior secondCollider"],
  [2, "Object", "Object", 10000, ""],
  [3, "SemiNPC", "NPC", 10000, "behaviors interactions farFading initialBehavior"],
])("type %i is %s", (number, type, tag, mass, abilities) => {
  const result = townclock.evaluateEntity({ entity: { type: number } });
  expect(result).toMatchObject({ valid: true, type, tag, mass, frame: null });
  expect(ABILITIES.filter((key) => result[key]).join(" ")).toBe(abilities);
});

test.each([
  [{ type: "NPC" }, "Enabled", "Disabled"],
  [{ type: "Enemy" }, "Enabled", "Disabled"],
  [{ type: "SemiNPC" }, "Enabled", "Enabled"],
  [{ type: "SemiNPC", item: true }, "Disabled", "Disabled"],
  [{ type: "Object" }, "Disabled", "Enabled"],
  [{ type: "Object", objectType: "SavePoint" }, "Enabled", "Enabled"],
  [{ type: "Object", objectType: "RollingRock" }, "Enabled", "Enabled"],
  [{ type: "Object", objectType: "Item", item: true }, "Enabled", "Disabled"],
  [{ type: "Object", objectType: "FixedAnim" }, "Disabled", "Enabled"],
  [{ type: "Object", objectType: "FixedAnim", solid: true }, "Enabled", "Enabled"],
  [{ type: "Object", objectType: "Beemerang" }, "Enabled", "Absent"],
  [{ type: "Object", objectType: "Beemerang", fixed: true }, "Disabled", "Absent"],
  [{ type: "NPC", objectType: "Beemerang" }, "Enabled", "Disabled"],
])("%j has its body %s and its trigger %s", (entity, bodyCollider, triggerCollider) => {
  expect(townclock.evaluateEntity({ entity })).toMatchObject({ bodyCollider, triggerCollider });
});

test.each([{ item: true }, { animId: -1 }, { interactType: "Shop" }, { interactType: "CaravanBadge" }])(
  "%j leaves an NPC inert, but not an Enemy",
  (entity) => {
    const mass = entity.item ? 1 : 10000;
    expect(townclock.evaluateEntity({ entity })).toMatchObject({
      behaviors: true,
      initialBehavior: false,
      pusher: false,
      mass,
    });
    expect(codes(townclock.validate({ ...smithy(), entity }))).toEqual(["entity-starts-inert"]);
    expect(townclock.evaluateEntity({ entity: { ...entity, type: "Enemy" } }).initialBehavior).toBe(true);
  },
);

test("an Object cannot follow a schedule", () => {
  expect(codes(townclock.validate({ ...smithy(), entity: { type: "Object" } }))).toEqual([
    "entity-cannot-follow-schedule",
  ]);
});

describe("a frame", () => {
  const update = (frame, entity = {}) => townclock.evaluateEntity({ entity, frame }).frame;

  test("sizes the pusher, if there is one", () => {
    expect(update({ colliderHeight: 3, colliderRadius: 0.8, height: 1.5 }).pusher).toEqual({
      enabled: true,
      height: 6,
      radius: 0.4,
      centerY: 4.5,
    });
    expect(update({}, { type: "Enemy" }).pusher).toBe(null);
  });

  test.each([
    [{ pusherEnabled: false }, true],
    [{ inEvent: true }, false],
    [{ messageOpen: true }, false],
    [{ miniPause: true }, false],
    [{ inEvent: true, dummy: true }, true],
    [{ pusherEnabled: false, inCamera: false }, false],
  ])("%j leaves the pusher enabled: %s", (frame, enabled) => {
    expect(update(frame).pusher.enabled).toBe(enabled);
  });

  test("checks for an emote on every third", () => {
    const frames = [{ number: 6 }, { number: 7 }, { canPause: false }, { firstInPlayerList: true }];
    expect(frames.map((frame) => update(frame).checkEmote)).toEqual([true, false, false, false]);
    expect(update({}, { type: "SemiNPC" }).checkEmote).toBe(false);
  });

  test.each([
    [{}, 0.48],
    [{ depth: 2.5, frameTime: 5 }, 0.75],
    [{ frameTime: 40 }, 0.3],
    ...[
      { startLife: 20 },
      { dummy: true },
      { inCamera: false },
      { hasSprite: false },
      { hasModel: true },
      { hologram: true },
      { sameInterior: false },
    ].map((frame) => [frame, 0.5]),
    [{}, 0.5, { animId: -1 }],
    [{}, 0.5, { type: "Object" }],
  ])("%j takes alpha from 0.5 to %d", (frame, alpha, entity) => {
    expect(update({ alpha: 0.5, startLife: 21, ...frame }, entity).alpha).toBeCloseTo(alpha, 12);
  });
});
