import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { randomFrom, seeds } from "../../support/random.js";

/** Validates a text in which ‸ marks where its one issue should be. */
function expectOneIssue(marked, code, message, encoding = "utf8") {
  const lines = marked.slice(0, marked.indexOf("‸")).split(/\r\n|\r|\n/);
  expect(townclock.validate(Buffer.from(marked.replace("‸", ""), encoding)).issues).toMatchObject([
    { code, message: expect.stringMatching(message), line: lines.length, column: lines.at(-1).length + 1 },
  ]);
}

describe("bad text gets one message, with its cause and its fix", () => {
  test.each([
    ["curly quotes", "{\n  ‸“npcs”: [],\n  “name”: “Hamlet”\n}", /curly quote.*straight/],
    ["a curled closing quote", '{ "name": "Hamlet‸”,\n  "npcs": [] }', /curly quote.*straight/],
    ["single quotes", "{ ‸'npcs': [], 'name': 'Hamlet' }", /double quotes, not single.*Replace/],
    ["bare keys", '{ ‸npcs: [], name: "Hamlet" }', /key needs double quotes/],
    ["a missing comma between members", '{ "npcs": []\n  ‸"name": "x" }', /comma is missing.*Add one/],
    ["a missing comma between items", '{ "npcs": [{} ‸{}] }', /comma is missing.*Add one/],
    ["two commas", '{ "npcs": [],‸, }', /Expected a key/],
    ["a missing bracket", '{ "npcs": [{} ‸}', /\] is missing/],
    [
      "a merge conflict",
      '{\n‸<<<<<<< HEAD\n"npcs": []\n=======\n"npcs": [{}]\n>>>>>>> main\n}',
      /merge conflict.*Resolve/,
    ],
    ["a Markdown fence", '‸```json\n{ "npcs": [] }\n```', /Markdown code fence.*Remove/],
    ["a decimal comma", '{ "npcs": [], "day": 0‸,5 }', /decimal comma.*0\.5/],
    ["a Windows path", '{ "npcs": [], "notes": "C:‸\\users\\me" }', /backslash.*\\\\/],
    ["a quote inside text", '{ "npcs": [], "name": "The ‸"Swan" inn" }', /quote ends the text early.*\\"/],
    ["a line break inside text", '{ "npcs": [], "name": ‸"Ham\nlet" }', /not closed on its line/],
    ["a raw tab", '{ "npcs": [], "name": "Ham‸\tlet" }', /raw tab.*\\t/],
    ["a control byte", '{ "npcs": [‸\x01] }', /control character.*Remove/],
    ["a no-break space", '{‸\u00a0"npcs":\u00a0[] }', /non-breaking.*ordinary space/],
    ["a bare time", '{ "npcs": [], "time": ‸7:30 }', /time needs double quotes/],
    ["a leading zero", '{ "npcs": [], "day": ‸01 }', /cannot start with 0.*Remove/],
    ["Python's True", '{ "npcs": [], "issueCommand": ‸True }', /lower case/],
    ["NaN", '{ "npcs": [], "day": ‸NaN }', /not a JSON value/],
    ["a # comment", '{ ‸# cast\n"npcs": [] }', /starts with \/\//],
    ["an open comment", '{ "npcs": [] } ‸/* end', /never closed.*\*\//],
    ["text after the end", '{ "npcs": [] }\r\n‸}', /after the end/],
    ["an empty file", "‸ \n", /empty/],
  ])("%s", (_name, marked, message) => expectOneIssue(marked, "json-syntax", message));

  test("Windows-1252", () => {
    expectOneIssue('{ "npcs": [],\n "name": "Caf‸é Noël" }', "json-syntax", /Windows-1252.*UTF-8/, "latin1");
  });

  test.each([
    ["an image", "89504e470d0a1a0a0000000d49484452000000100000001008060000001ff3ff61", /binary file.*Export/],
    ["UTF-32", "fffe00007b0000007d000000", /UTF-32.*Save it as UTF-8/],
    ["UTF-16 cut in two", "fffe7b007d", /UTF-16.*Save/],
    ["an overlong slash", "22c0af22", /not UTF-8/],
    ["an encoded surrogate", "22eda08022", /not UTF-8/],
  ])("%s", (_name, hex, message) => {
    expect(townclock.validate(Buffer.from(hex, "hex")).issues).toMatchObject([
      { code: "json-syntax", message: expect.stringMatching(message) },
    ]);
  });
});

describe("what cJSON alone would misread", () => {
  test.each([
    ["an id cut at \\u0000", '{ "npcs": [{ "npcId": ‸"a\\u0000b" }] }', "invalid-value", /\\u0000/],
    ["half a surrogate pair", '{ "npcs": [{ "npcId": ‸"a\\ud83d" }] }', "invalid-value", /surrogate/],
    ["a key cut at \\u0000", '{ "npcs": [], ‸"day\\u0000s": 2 }', "unknown-key", /not a key/],
    ["a number past any double", '{ "npcs": [], "seed": ‸1e999 }', "invalid-value", /too large/],
    ["a number past any int", '{ "entity": { "animId": ‸4294967297 } }', "invalid-value", /4294967297/],
    ["a fraction for a whole number", '{ "entity": { "animId": ‸-0.5 } }', "invalid-value", /whole number/],
    ["a key twice", '{ "npcs": [], "day": 1, ‸"day": 2 }', "duplicate-key", /written twice/],
    [
      "two spellings of a key",
      '{ "npcs": [], "time": "7:00", ‸"current_hour": 8 }',
      "duplicate-key",
      /both give "time"/,
    ],
  ])("%s", (_name, marked, code, message) => expectOneIssue(marked, code, message));
});

test.each(["utf8", "utf16le"])("columns count UTF-16 units and lines end in any way, in %s", (encoding) => {
  expectOneIssue('{\r"npcs": [],\r\n/* \n */\t"name": "é🦊字", "day": ‸true }', "invalid-value", /"day"/, encoding);
});

test("a pointer is in the file's own keys, escaped", () => {
  expect(townclock.validate({ NPCs: [{ id: "a", "w/x~y": 1 }] }).issues).toMatchObject([
    { pointer: "/NPCs/0/w~1x~0y", npcId: "a" },
  ]);
});

test("several syntax errors are reported in one run", () => {
  const { issues } = townclock.validate('{ "npcs": [{}\n{}]\n"name": "a\\q",\n"day": 01, }');
  expect(issues.map(({ line }) => line)).toEqual([2, 3, 3, 4]);
});

test.each(["[]", "7", "null", '"town"', "{}", '{ "name": "a package", "version": "1.0.0" }'])(
  "%s is not a contract",
  (text) => {
    expect(codes(townclock.validate(text))).toEqual(["not-a-contract"]);
  },
);

test("whatever a note holds, valid JSON is never refused", () => {
  const fragments = [
    "“",
    "”",
    "’",
    '"',
    "'",
    "\\",
    ",",
    ":",
    "}",
    "]",
    " ",
    "a",
    "7",
    "\n",
    "\0",
    "\x7f",
    "\ud83d",
    "🦊",
    "\uffff",
    "\ufeff",
    "\u2028",
    "//",
    "/*",
    "<<<<<<< ",
    "C:\\users",
  ];
  for (const seed of seeds(1000)) {
    const { list, pick } = randomFrom(seed);
    const prose = () => list(0, 8, () => pick(fragments)).join("");
    const text = JSON.stringify(
      { name: prose(), notes: { [prose()]: [prose(), prose()] }, [`_${prose()}`]: prose(), npcs: [] },
      null,
      seed % 2,
    );
    expect(townclock.validate(text).issues, text).toEqual([]);
  }
  expect(
    codes(townclock.validate(`{ "npcs": [], "notes": [1e999, { "a": 1, "a": 2 }], "notes": [${"0,".repeat(1e5)}0] }`)),
  ).toEqual([]);
});

test.each([61, 62, 63, 64, 5000])("a number with %i more digits has the value that JSON.parse gives it", (count) => {
  const zeros = "0".repeat(count);
  const townWith = (x) =>
    `{ "locations": [{ "id": "well", "bindingType": "Home", "position": { "x": ${x}, "y": 0 } }], "npcs": [] }`;
  for (const x of [`1.${zeros}`, `-2.5${zeros}1`, `7${zeros}e-${count}`, `0.${zeros}125e${count + 1}`, `3e${zeros}2`]) {
    expect(townclock.describe(townWith(x)).places[0].position[0]).toBe(JSON.parse(x));
  }
  expect(codes(townclock.validate(townWith(`-1${zeros}e400`)))).toEqual(["invalid-value"]);
  expect(codes(townclock.validate(`1${zeros}`))).toEqual(codes(townclock.validate("1")));
});

test("deep in a file, a damaged value is refused exactly when JSON.parse refuses it", () => {
  const value = { word: "one", list: [0, -12.5, true, false, null, [], {}], "a longer key": { of: "a longer text" } };
  const fragments = [...'"\\{}[]:,-+.e01tn \n\t\x01é', ""];
  const verdicts = new Set();
  for (const seed of seeds(5000)) {
    const { int, pick } = randomFrom(seed);
    const whole = JSON.stringify(value, null, seed % 3);
    const at = int(0, whole.length - 1);
    const damaged = whole.slice(0, at) + pick(fragments) + whole.slice(at + int(0, 1));
    const text = `{ "notes": [${damaged}], "name": "long enough to end the fast path", "npcs": [] }`;
    let isJson = true;
    try {
      JSON.parse(text);
    } catch {
      isJson = false;
    }
    // A trailing comma is allowed here, and not there.
    if (!isJson && /,\s*[\]}]/.test(text)) continue;
    expect(codes(townclock.validate(text)).includes("json-syntax"), text).toBe(!isJson);
    verdicts.add(isJson);
  }
  expect(verdicts.size).toBe(2);
});

test.each([
  ["comments", '{ /* a */ "npcs": [/* b */ { "id": "a" }, // c\n { "id": "b", "entity": { "animId": /**/‸[] } }] }'],
  ["a long number", `{ "npcs": [{ "id": "a", "speed": 1.${"0".repeat(99)}, "entity": { "animId": ‸[] } }] }`],
  ["a large note", `{ "npcs": [{ "id": "a", "notes": [${"/**/0,".repeat(2e4)}0], "entity": { "animId": ‸[] } }] }`],
  [
    "escapes that cJSON cannot take",
    '{ "npcs": [{ "name": "\\u0000\\ud800", "id": 1, "entity": { "animId": ‸[] } }] }',
  ],
])("a value keeps its place after %s", (_name, marked) => expectOneIssue(marked, "invalid-value", /"animId"/));
