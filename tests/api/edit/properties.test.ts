/** Random edits to towns in random spellings change what was meant, and nothing else: in meaning, and in the text. */
import { expect, test } from "vitest";
import { editor } from "../../support/editor.js";
import { randomFrom, seeds } from "../../support/random.js";
import { partsOf } from "../parts/support.js";
import { ACTIVITIES, DAY, PLACES, speltTown, WEEKDAYS } from "./spelt-town.js";
import { applyEdits } from "./support.js";

const READING_CODES = /^(json-syntax|missing-field|invalid-value|duplicate-|unknown-|table-)/;
const wrap = (minute) => ((minute % DAY) + DAY) % DAY;

/** Each block of each NPC, and all else that the town says. */
function meaningOf(files) {
  const { npcs, places, calendar, activities, issues } = editor.describe(partsOf(files));
  expect(issues.filter(({ code }) => READING_CODES.test(code))).toEqual([]);
  const blocks = npcs.flatMap(({ npcId, blocks }) =>
    blocks.map(({ start, end, days, ...block }) => ({
      ...block,
      npcId,
      start: wrap(start),
      length: end - start,
      days: days ?? WEEKDAYS,
    })),
  );
  const variants = npcs.flatMap(({ npcId, variants }) =>
    variants.map((own) => `${npcId} ${own.variantId} ${own.condition}`),
  );
  return {
    blocks,
    rest: { places: places.map(({ source, ...place }) => place), calendar, activities, variants: variants.sort() },
  };
}

const refOf = ({ npcId, variantId, blockId }) => ({ npcId, variantId, blockId });
const isSameList = (a, b) => a.npcId === b.npcId && a.variantId === b.variantId;

/** An edit's `fields`, and what they make of a block. Its times are moved, so that they suit any NPC's shift. */
function randomChange({ pick, int, some, chance }, block) {
  const { start, length } = block;
  const [by, longer] = [int(-12, 12) * 5, int(-Math.floor((length - 1) / 5), Math.min(12, (DAY - length) / 5 - 1)) * 5];
  const days = WEEKDAYS.filter(Set.prototype.has, new Set(some(WEEKDAYS)));
  const plain = (fields) => ({ fields, apply: (old) => ({ ...old, ...fields }) });
  const moved = (fields, earlier, added) => ({
    fields,
    movesStart: earlier !== 0,
    apply: (old) => ({ ...old, start: wrap(old.start - earlier), length: old.length + added }),
  });
  return pick([
    moved({ start: start - longer }, longer, longer),
    moved({ end: start + length + longer }, 0, longer),
    moved({ start: start + by, end: start + length + by }, -by, 0),
    plain({ activity: pick(ACTIVITIES) }),
    plain({ locationId: pick(PLACES) }),
    plain({ days }),
    plain({ arriveBy: chance(0.5) }),
    plain({ teleport: chance(0.5) }),
    plain({ ignoreWeather: chance(0.5), priority: int(0, 2) }),
  ]);
}

/** An edit, and what each block that it is for becomes: a list of blocks. */
function randomEdit(random, block) {
  const { pick, int } = random;
  const { fields, apply, movesStart } = randomChange(random, block);
  const cut = int(1, block.length - 1);
  const added = { activity: pick(ACTIVITIES), locationId: pick(PLACES) };
  const [offset, length] = [int(0, 200) * 5, int(1, 50) * 5];
  const blank = {
    ...added,
    length,
    days: WEEKDAYS,
    arriveBy: false,
    teleport: false,
    ignoreWeather: false,
    priority: 0,
  };
  return pick([
    ...Array(4).fill({ edit: { kind: "setBlock", ...fields }, becomes: (old) => [apply(old)], movesStart }),
    { edit: { kind: "copyBlock", ...fields }, becomes: (old) => [old, apply(old)], keepsOld: true },
    { edit: { kind: "removeBlock" }, becomes: () => [], movesStart: true },
    {
      edit: { kind: "splitBlock", at: block.start + cut },
      becomes: (old) => [
        { ...old, length: cut },
        { ...old, start: wrap(old.start + cut), length: old.length - cut },
      ],
    },
    {
      edit: {
        kind: "addBlock",
        blockId: undefined,
        start: block.start + offset,
        end: block.start + offset + length,
        ...added,
      },
      becomes: (old) => [old, { ...old, ...blank, start: wrap(old.start + offset) }],
      keepsOld: true,
    },
  ]);
}

function onWeekday(day, { becomes, keepsOld }) {
  return (old) => {
    const made = becomes(old)
      .slice(keepsOld ? 1 : 0)
      .map((block) => ({ ...block, days: [day] }));
    const days = keepsOld ? old.days : old.days.filter((other) => other !== day);
    return [...(days.length > 0 ? [{ ...old, days }] : []), ...made];
  };
}

function summary(blocks, ignoresLength) {
  const keys = "npcId variantId start activity locationId days arriveBy teleport ignoreWeather priority".split(" ");
  return blocks.map((block) => [...keys.map((key) => block[key]), ignoresLength || block.length].join(" ")).sort();
}

const comments = (text) => text.match(/note \d+/g) ?? [];

/** Line ends stay, and so do comments, but for those inside a block that is removed. */
function checkText(style, { kind }, before, after) {
  for (const [path, text] of Object.entries(after)) {
    const kept = new Set(comments(text));
    if (kind !== "removeBlock" || style.layout !== "expanded")
      expect(comments(before[path]).filter((comment) => !kept.has(comment))).toEqual([]);
    expect(text.replaceAll(style.lineEnd, "")).not.toMatch(/[\r\n]/);
    if (style.layout === "minified" && path.endsWith("json")) expect(text).not.toMatch(/\n|": |, "/);
  }
}

test.each(seeds(250))("a series of edits does what was meant, and no more (seed %i)", (seed) => {
  const random = randomFrom(seed);
  const { style, ...town } = speltTown(random);
  let { files } = town;
  for (let step = 0; step < 6; step++) {
    const { blocks, rest } = meaningOf(files);
    const block = random.pick(blocks.filter(({ length }) => length > 1));
    if (!block) break;
    const planned = randomEdit(random, block);
    const scope = block.routineId && planned.edit.kind !== "addBlock" && random.chance(0.5) ? "routine" : "npc";
    const onlyOn = !planned.edit.days && random.chance(0.2) ? random.pick(block.days) : undefined;
    const edit = { ...refOf(block), ...planned.edit, scope, onlyOn };
    const isMeant = (other) =>
      scope === "routine" ? JSON.stringify(other.source) === JSON.stringify(block.source) : other === block;
    const becomes = onlyOn ? onWeekday(onlyOn, planned) : planned.becomes;

    const { result, files: next } = applyEdits(files, [edit]);
    const context = `${JSON.stringify(edit)} in\n${Object.values(files).join("\n")}\ngave\n${result.files.map(({ path }) => next[path])}`;
    expect(result.issues, context).toEqual([]);
    const now = meaningOf(next);
    // Where a list has no ends, a block lasts until whatever starts next.
    const ignoresLength = style.ends === "none" && planned.movesStart;
    const expected = blocks.flatMap((other) => (isMeant(other) ? becomes(other) : [other]));
    // A block that is added to a routine is new to an NPC that overrides its neighbour, too.
    const isCompared = ({ npcId }) =>
      scope === "npc" || blocks.some((other) => other.npcId === npcId && isMeant(other));
    expect(summary(now.blocks.filter(isCompared), ignoresLength), context).toEqual(
      summary(expected.filter(isCompared), ignoresLength),
    );
    expect(now.rest, context).toEqual(rest);
    if (edit.kind !== "removeBlock")
      expect(
        now.blocks.some((other) => isSameList(other, block) && other.blockId === result.blockIds[0]),
        context,
      ).toBe(true);
    checkText(style, edit, files, next);
    files = next;
  }
});

/** The strings, numbers and words of a text, and all that lies between them. */
const tokens = (text, { separator }, path) =>
  path.endsWith("csv") ? text.split(new RegExp(`(${separator}|\r?\n|")`)) : text.split(/("[^"]*"|[\d.]+)/);

test.each(seeds(250))("changing one value rewrites only that, as it was spelt (seed %i)", (seed) => {
  const random = randomFrom(seed);
  const { style, files } = speltTown(random);
  const { blocks } = meaningOf(files);
  const block = random.pick(blocks);
  const isTimed = style.ends === "end" && block.length > 30;
  const activity = random.pick(ACTIVITIES.filter((other) => other !== block.activity));
  const fields =
    isTimed && random.chance(0.7) ? { end: block.start + block.length - random.pick([5, 15, 30]) } : { activity };
  const { result, files: next } = applyEdits(files, [
    { kind: "setBlock", ...refOf(block), scope: "routine", ...fields },
  ]);

  const path = block.source.file;
  expect(result.files.map((file) => file.path)).toEqual([path]);
  const [before, after] = [files, next].map((version) => tokens(version[path], style, path));
  expect(after).toHaveLength(before.length);
  const changed = after.filter((token, index) => token !== before[index]).map((token) => token.replaceAll('"', ""));
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThanOrEqual(
    fields.end === undefined ? 1 : Object.keys(style.time.write("end", 0)).length,
  );
  const spelt = style.hasOwnNames && activity === "Work" ? "Toil" : style.choice(activity);
  for (const token of changed) {
    if (fields.end !== undefined) expect(token).toMatch(style.time.shape);
    else if (!style.hasOwnNames || block.activity !== "Work") expect(token.replace("_", "")).toBe(spelt);
  }
});
