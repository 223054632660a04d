// The undo history's logic, with no page.
import { ChangeSet, Text } from "@codemirror/state";
import { expect, test } from "vitest";
import { changesInFile, withPlainLineEnds } from "../../web/dashboard/editor/line-ends.js";
import { HISTORY_LIMITS, History } from "../../web/dashboard/state/history.js";
import { contentOf, withText } from "../../web/dashboard/state/sources.js";
import { takeStep, textsFor } from "../../web/dashboard/state/step.js";
import { withChanges } from "../../web/dashboard/state/text-changes.js";
import { newWork } from "../../web/dashboard/state/work.js";
import { randomFrom, seeds } from "../support/random.js";

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));

class Tab {
  history = new History();
  work;

  constructor(texts) {
    this.work = newWork("town", contentOf("contract", filesOf(texts)));
  }
  get texts() {
    return Object.fromEntries(this.work.content.sources.map(({ path, text }) => [path, text]));
  }
  #take = (step) => {
    const { work, inverse } = takeStep(this.work, step);
    this.work = work;
    return inverse;
  };
  edit(texts) {
    this.history.add(this.#take({ label: "Edit", texts: textsFor(this.work.content, filesOf(texts)) }));
  }
  receive(texts) {
    const content = filesOf(texts).reduce((old, { path, text }) => withText(old, path, text), this.work.content);
    this.history.follow(this.work, { ...this.work, content });
    this.work = { ...this.work, content };
  }
  /** Returns how many steps there were. */
  all(direction) {
    let count = 0;
    while (this.history.move(direction, this.#take)) count++;
    return count;
  }
}

test("half of a value is never undone", () => {
  const tab = new Tab({ a: '"start": "12:00"' });
  tab.edit({ a: '"start": "12:30"' });
  tab.receive({ a: '"start": "13:30"' });
  expect([tab.all("undo"), tab.texts.a]).toEqual([0, '"start": "13:30"']);
});

test("a step of several files is dropped whole, and the steps before it still work", () => {
  const tab = new Tab({ a: "one mill two", b: "mill" });
  tab.edit({ a: "one mill three" });
  tab.edit({ a: "one windmill three", b: "windmill" });
  tab.receive({ b: "forge" });
  expect([tab.all("undo"), tab.texts]).toEqual([1, { a: "one windmill two", b: "forge" }]);
});

test("the oldest steps are forgotten past either limit", () => {
  const tab = new Tab({ a: "0" });
  for (let step = 1; step <= HISTORY_LIMITS.steps + 5; step++) tab.edit({ a: `${step}` });
  expect([tab.all("undo"), tab.texts.a]).toEqual([HISTORY_LIMITS.steps, "5"]);
  const large = "x".repeat(HISTORY_LIMITS.letters * 0.4);
  for (const a of ["", large, "", large]) tab.edit({ a });
  expect(tab.all("undo")).toBe(2);
  tab.edit({ a: large.repeat(4) });
  expect(tab.all("undo")).toBe(1);
});

test.each(seeds(100))("undo and redo keep all that came from outside, and only that (%i)", (seed) => {
  const random = randomFrom(seed);
  const ends = Array.from({ length: 8 }, () => random.pick(["\n", "\r\n", "\r"]));
  const textOf = (values) => values.map((value, line) => `"key${line}": "${value}",${ends[line]}`).join("");
  const values = ends.map(() => "first");
  const theirs = [...values];
  const tab = new Tab({ a: textOf(values) });
  for (let turn = 0; turn < 30; turn++) {
    const line = random.int(0, 7);
    values[line] = `v${turn}`.repeat(random.int(1, 3));
    if (line % 2) {
      theirs[line] = values[line];
      tab.receive({ a: textOf(values) });
    } else tab.edit({ a: textOf(values) });
  }
  tab.all("undo");
  expect(tab.texts.a).toBe(textOf(theirs));
  values[1] = theirs[1] = "late";
  tab.receive({ a: textOf(theirs) });
  tab.all("redo");
  expect(tab.texts.a).toBe(textOf(values));
});

test.each(seeds(100))("where both write the same lines, the last word from outside stands (%i)", (seed) => {
  const random = randomFrom(seed);
  const textOf = (values) => values.map((value, line) => `"key${line}": "${value}",\n`).join("");
  const values = Array(5).fill("first");
  const theirs = [...values];
  const tab = new Tab({ a: textOf(values) });
  for (let turn = 0; turn < 20; turn++) {
    const line = random.int(0, 4);
    values[line] = `v${turn}`;
    if (random.int(0, 2) === 0) {
      theirs[line] = values[line];
      tab.receive({ a: textOf(values) });
    } else tab.edit({ a: textOf(values) });
  }
  tab.all("undo");
  expect(tab.texts.a).toBe(textOf(theirs));
});

test.each(seeds(200))(
  "the editor's changes make the same text of the file, and are undone byte for byte (%i)",
  (seed) => {
    const random = randomFrom(seed);
    const some = (pieces, most) => Array.from({ length: random.int(0, most) }, () => random.pick(pieces)).join("");
    const before = some(["a", "b", "\n", "\r\n", "\r"], 12);
    const doc = Text.of(withPlainLineEnds(before).split("\n"));
    const [a, b, c, d] = Array.from({ length: 4 }, () => random.int(0, doc.length)).sort((x, y) => x - y);
    const replacements = [
      [a, b],
      [c, d],
    ].map(([from, to]) => ({ from, to, insert: some(["x", "\n"], 2) }));
    const changes = ChangeSet.of(replacements, doc.length);
    const { text, inverse } = withChanges(before, changesInFile(before, changes));
    expect(withPlainLineEnds(text)).toBe(changes.apply(doc).toString());
    expect(withChanges(text, inverse).text).toBe(before);
  },
);
