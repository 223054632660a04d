import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";

test.each(["7:30 p.m.", " 19:30 ", "19:30:00", "7:30\u202fPM", "4am", "03:59", "25:00", "1430", "13pm", "48:00", ""])(
  "parseTime reads %j as a block's start is read",
  (start) => {
    const { issues, npcs } = townclock.describe({
      calendar: { dayStart: "04:00" },
      npcs: [{ id: "a", schedule: { blocks: [{ id: "b", start, end: "10:01", activity: "Idle", locationId: "c" }] } }],
    });
    const isFaulty = issues.some(({ code }) => code === "invalid-value" || code === "missing-field");
    expect(townclock.parseTime(start, 240)).toMatchObject({
      valid: !isFaulty,
      minute: isFaulty ? null : npcs[0].blocks[0].start,
    });
  },
);

test("parseTime says what a time must be, and refuses a day that starts at no minute", () => {
  expect(townclock.parseTime("7:30 p.m.").minute).toBe(1170);
  expect(townclock.parseTime("9:60").issues[0].message).toBe("This must be a time whose minutes are from 00 to 59.");
  for (const dayStart of [-1, 1440, 0.5, Number.NaN, 2 ** 32, -(2 ** 32), "240"])
    expect(codes(townclock.parseTime("9:00", dayStart)), String(dayStart)).toEqual(["invalid-value"]);
});

test.each([
  ["Windows-1252", Buffer.from('{ "name": "Café" }', "latin1"), '{ "name": "Caf\ufffd" }'],
  ["half a surrogate pair", Buffer.from('\ufeff{ "name": "\ud83d!" }', "utf16le"), '{ "name": "\ufffd!" }'],
  ["UTF-32", Buffer.from("7b0000007d000000", "hex"), "{\ufffd}\ufffd"],
  ["UTF-32 with a byte order mark", Buffer.from("fffe00007b0000007d000000", "hex"), "\ufffd{\ufffd}\ufffd"],
  ["a binary file that is valid UTF-8", Buffer.from("MAP1\0\0"), "MAP1\ufffd\ufffd"],
])("%s has a text only when a lossy one is asked for", (_name, bytes, text) => {
  const { issues, ...strict } = townclock.decode(bytes);
  expect([issues.length, strict.text]).toEqual([1, null]);
  expect(issues).toEqual(townclock.validate(bytes).issues);
  expect(townclock.decode(bytes, { lossy: true })).toMatchObject({ valid: false, issues, text });
});

test("a NUL in a comment is part of the text", () => {
  const text = '{ "npcs": [] } // \0';
  expect(townclock.decode(Buffer.from(text))).toMatchObject({ valid: true, text });
});
