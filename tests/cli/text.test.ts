import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { oneNpcTown, townclock } from "./command.js";

const validate = (input, env = {}) => townclock(["validate", "-"], { input, env }).stdout;
const withTypo = (before = "", after = "") =>
  JSON.stringify(oneNpcTown({ notes: "AFTER" }, { name: "BEFORE", activity: "Idel" }))
    .replace('"activity"', `"notes":"${before}","activity"`)
    .replace("AFTER", after);

/** The first excerpt, and the text that stands over its carets on a terminal. */
function excerptOf(output) {
  const [, source, underline] = output.split("\n");
  const [first, last] = [underline.indexOf("^"), underline.lastIndexOf("^")];
  const cells = Array.from(new Intl.Segmenter().segment(source)).flatMap(({ segment }) =>
    Array.from({ length: stringWidth(segment) }, (_, index) => (index ? "" : segment)),
  );
  return { source, marked: cells.slice(first, last + 1).join("") };
}

describe("the carets are under the value", () => {
  const pretty = JSON.stringify(JSON.parse(withTypo()), null, "\t");
  test.each([
    ["tabs", pretty],
    ["CRLF", pretty.replaceAll("\n", "\r\n")],
    ["CR", pretty.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${pretty}`, "utf16le")],
    ["a BOM", '\ufeff{"npcs": [{"npcId": "a", "entity": {"type": "Idel"}}]}'],
    ["wide characters", withTypo("鍛冶屋のマラ")],
    ["emoji and accents", withTypo("👩‍🌾 e\u0301 🇳🇴")],
    ["a very long line", withTypo("x".repeat(1e6), "y".repeat(1e6))],
    ["a very long line of wide characters", withTypo("鍛😀".repeat(1e4), "屋😀".repeat(1e4))],
  ])("with %s", (_, input) => {
    const { source, marked } = excerptOf(validate(input));
    expect(marked).toBe('"Idel"');
    expect(stringWidth(source)).toBeLessThanOrEqual(120);
  });

  test("when the value is longer than the terminal", () => {
    const { source, marked } = excerptOf(validate(withTypo().replace("Idel", "z".repeat(500))));
    expect(marked).toMatch(/^"z{50,}\.\.\.$/);
    expect(source.length).toBeLessThanOrEqual(120);
  });

  test("in a file that is not UTF-8", () => {
    expect(excerptOf(validate(Buffer.from('{"name": "caf\xe9", "npcs": []}', "latin1"))).source).toContain('"caf');
  });
});

test("the other place involved is shown too", () => {
  const output = validate('{"npcs": [\n{"npcId": "ada"},\n{"npcId": "ada"}]}');
  expect(output).toMatch(/^<stdin>:3:11: error\[duplicate-id\]: /);
  expect(output).toMatch(/\n {2}<stdin>:2:11: note: .*\n {4}2 \| {"npcId": "ada"},\n {6}\| {11}-{5}\n/);
});

test("users' text cannot drive the terminal", () => {
  const input = JSON.stringify(oneNpcTown({ "\u001b[2J\u009b\u202e\n": 1 })).replace("{", "{/* \u001b]0;x\u0007 */");
  const output = validate(input);
  expect(output).toContain("\\u001b");
  expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.each([
  [{}, false],
  [{ CI: "true" }, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("colour in a pipe with %j is %s", (env, isColoured) => {
  expect(validate(withTypo(), env).includes("\u001b[")).toBe(isColoured);
});
