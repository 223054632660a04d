import { expect, test } from "vitest";
import { carryPosition, positionAt } from "../../web/dashboard/state/carry-position.js";

/** In each text, `^` stands before the position. A later text without one has lost it. */
function split(marked) {
  const offset = marked.indexOf("^");
  const text = marked.replace("^", "");
  return { text, position: offset < 0 ? undefined : positionAt(text, offset) };
}

test.for([
  ["lines are added above", '{"a": ^1}', '// new\r\n\r\n{"a": ^1}'],
  ["keys are reordered", '{"a": ^1, "b": 2}', '{"b": 2,\n"a": ^1}'],
  ["the value is edited", '{"a": ^1}', '{ "a": ^22 }'],
  ["its key is deleted", '{"a": ^1, "b": 1}', '{"b": 1}'],
  ["records are reordered", '[^{"npcId": "a"}, {"npcId": "b"}]', '[{"npcId": "b"}, ^{"npcId": "a", "name": "A"}]'],
  ["its record is deleted", '[^{"npcId": "a"}, {"npcId": "b"}]', '[{"npcId": "b"}]'],
  ["its record is replaced", '[^{"npcId": "a"}]', '[{"npcId": "b"}]'],
  ["its record is renamed", '[{"npcId": "a", "name": ^"A"}]', '[ {"npcId": "z", "name": ^"A"}]'],
  ["a record with no id moves", '[{"from": "a"}, ^{"from": "b"}]', '[^{"from": "b"}]'],
  ["it is the second of two duplicates", '[{"npcId": "a"}, ^{"npcId": "a"}]', '[\n{"npcId": "a"},\n^{"npcId": "a"}]'],
  ["it is inside a mod's script", '{"Mon": "900 ^Town 1 2"}', '{\n"Mon": "900 ^Town 1 2"}'],
  ["the text breaks below it", '{"a": ^1, "b": 2}', '{"a": ^1, "b": '],
  ["the text breaks above it", '{"a": 1, "b": ^2}', '{"a": [\n1, "b": ^2}'],
  ["the text breaks on both sides", '{"a": 1, "b": ^2}', '{"a": [1, "b": 2'],
])("a position is followed, or known to be lost, when %s", ([, earlier, later]) => {
  const [before, after] = [split(earlier), split(later)];
  expect(carryPosition(before.position, before.text, after.text)).toEqual(after.position);
});
