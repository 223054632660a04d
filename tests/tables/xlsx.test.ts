import { readFileSync } from "node:fs";
import { Zip, ZipDeflate } from "fflate";
import { describe, expect, test } from "vitest";
import { readCells } from "../../wasm/tables/index.js";
import { townclock } from "../support/engine.js";
import { textCell, workbook, workbookFiles, zip } from "../support/workbook.mjs";

const read = (content) => readCells({ path: "week.xlsx", content }, townclock.decode);

test("a workbook that LibreOffice saved has its times, formulas and merged cells", () => {
  const [{ sheet, rows }] = read(readFileSync("tests/fixtures/tables/harbour-week.xlsx")).sheets;
  expect(sheet).toBe("Week");
  expect(rows.map((row) => row.join())).toEqual([
    "Harbour week, second draft",
    "",
    "NPC,Start,End,Activity,Place",
    "Maren,06:00,12:00,Work,Fish market",
    "Maren,12:00,13:00,Eat,The Anchor",
    "Maren,13:00,18:30,Work,Fish market",
    "Maren,18:30,22:00,Socialize,The Anchor",
    "Maren,22:00,06:00,Sleep,Net loft",
    "Osric,07:15,17:00,Work,Boatyard",
    "Osric,17:00,21:45,Socialize,The Anchor",
    "Osric,21:45,07:15,Sleep,Quay cottage",
    "Tilde,09:00,11:00,Idle,Fish market",
    "Tilde,11:00,25:00,Work,The Anchor",
    "Tilde,01:00,09:00,Sleep,Attic room",
  ]);
});

const rowsOf = (sheet, options) => read(workbook([sheet], options)).sheets[0].rows;
const oneCell = (cell, options) => rowsOf({ data: `<row r="1">${cell}</row>` }, options)[0]?.[0];
const inRows = (...cells) => cells.map((cell) => `<row>${cell}</row>`).join("");

test.each([
  ["<t>Fish &amp; chips</t>", "Fish & chips"],
  ['<r><t xml:space="preserve">The </t></r><r><rPr><b/></rPr><t>Anchor</t></r>', "The Anchor"],
  ['<t>港</t><rPh sb="0" eb="1"><t>ミナト</t></rPh>', "港"],
  ["<t>one_x000D_\ntwo</t>", "one\ntwo"],
  ["<t>tile_x005F_x0041_</t>", "tile_x0041_"],
  ["<t>&#128031;<![CDATA[<3]]></t>", "🐟<3"],
])("the string %j is read, shared or inline", (xml, text) => {
  expect(oneCell('<c r="A1" t="s"><v>1</v></c>', { strings: ["<t/>", xml] })).toBe(text);
  expect(oneCell(`<c r="A1" t="inlineStr"><is>${xml}</is></c>`)).toBe(text);
});

test.each([
  ['<c t="b"><v>1</v></c>', "TRUE"],
  ['<c t="b"><v>0</v></c>', "FALSE"],
  ['<c t="e"><f>B9</f><v>#REF!</v></c>', "#REF!"],
  ['<c t="str"><f>"qu"&amp;"ay"</f><v>quay</v></c>', "quay"],
  ['<c t="str"><f>""</f><v></v></c>', undefined],
  ["<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>", "0.3"],
  ["<c><f>B1+1</f><v/></c>", "=B1+1"],
  ["<c><v>14.0</v></c>", "14"],
  ["<c><v>0</v></c>", "0"],
  ["<c><v>7.0000000000000007E-2</v></c>", "0.07"],
  ['<c t="d" s="1"><v>09:30:00.000</v></c>', "09:30"],
  ['<c t="d" s="1"><v>1899-12-30T21:15:00</v></c>', "21:15"],
])("the cell %s is %j", (xml, text) => {
  expect(oneCell(xml, { formats: [20] })).toBe(text);
});

test.each([
  [20, 0.375, "09:00"],
  [18, 0.7291666666666666, "17:30"],
  [21, 0.33333333333333, "08:00"],
  [21, 0.375 + 30 / 86_400, "09:00:30"],
  [20, 0, "00:00"],
  [20, 0.99999999999, "24:00"],
  [20, 26 / 24, "26:00"],
  [20, 46_000.25, "06:00"],
  [46, 1, "24:00"],
  ["[h]:mm", 25.5 / 24, "25:30"],
  ["[$-F400]h:mm:ss\\ AM/PM", 0.875, "21:00"],
  ['h":"mm" "am/pm', 0.5, "12:00"],
  ['h"時"mm"分";@', 0.25, "06:00"],
  [22, 0.25, "06:00"],
  [16, 46_027, "2026-01-05"],
  ["yyyy\\-mm\\-dd hh:mm", 46_027.5, "2026-01-05 12:00"],
  ['0" hours"', 8, "8"],
  ["[Red]0.0\\h", 1.5, "1.5"],
  ["General", 0.5, "0.5"],
  [9, 0.25, "0.25"],
  ["000", 7, "007"],
  ["00\\:00", 930, "09:30"],
])("in the format %j, %d is %j", (format, value, text) => {
  expect(oneCell(`<c s="1"><v>${value}</v></c>`, { formats: [format] })).toBe(text);
});

test("dates count from 1904 in a workbook that says so", () => {
  const options = { formats: [14], settings: '<workbookPr date1904="1"/>' };
  expect(oneCell('<c s="1"><v>44565</v></c>', options)).toBe("2026-01-05");
});

test("each cell keeps its position, with a reference or without", () => {
  const data = `<row r="3">${textCell("B3", "npc")}<c><v>1</v></c></row><row><c/><c><v>2</v></c></row>`;
  expect(rowsOf({ data })).toEqual([[], [], ["", "npc", "1"], ["", "2"]]);
});

test("elements may have a prefix", () => {
  const files = workbookFiles([{ data: inRows(textCell("A1", "quay")) }]);
  const path = "xl/worksheets/sheet0.xml";
  files[path] = files[path].replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns", "xmlns:x");
  expect(read(zip(files)).sheets[0].rows).toEqual([["quay"]]);
});

test("a merged cell fills down beside other cells, and never across", () => {
  const data = inRows(textCell("A1", "NPC"), "", textCell("A3", "tam") + textCell("B3", "x"), textCell("B4", "y"));
  const after = '<mergeCells><mergeCell ref="A1:E2"/><mergeCell ref="A3:A1048576"/></mergeCells>';
  expect(rowsOf({ data, after })).toEqual([["NPC"], [], ["tam", "x"], ["tam", "y"]]);
});

test("cells that are formatted but empty make no rows", () => {
  const data = `${inRows(textCell("A1", "tam"))}<row r="1048576" s="1"><c r="XFD1048576" s="1"/></row>`;
  expect(rowsOf({ data }, { formats: [20] })).toEqual([["tam"]]);
});

test("sheets come in the order of their tabs, and a hidden one is marked", () => {
  const sheets = [{ name: "Q&amp;A" }, { name: "Old", state: "hidden" }, { name: "Lists", state: "veryHidden" }];
  expect(read(workbook(sheets.map((sheet) => ({ ...sheet, data: "" })))).sheets).toEqual([
    { sheet: "Q&A", rows: [] },
    { sheet: "Old", rows: [], hidden: true },
    { sheet: "Lists", rows: [], hidden: true },
  ]);
});

describe("what is not a sound workbook gets its cause", () => {
  const sound = readFileSync("tests/fixtures/tables/harbour-week.xlsx");
  const files = workbookFiles([{ data: "" }]);
  const withRoot = (name) => zip({ ...files, "_rels/.rels": files["_rels/.rels"].replace("workbook.xml", name) });

  test.each([
    ["an .xls file, or one with a password", Buffer.from("d0cf11e0a1b11ae1", "hex"), /password, or is in the old .xls/],
    ["an .ods file", zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet" }), /OpenDocument/],
    ["an .xlsb file", withRoot("workbook.bin"), /\.xlsb/],
    ["a document", zip({ ...files, "xl/workbook.xml": "<document/>" }), /no sheets/],
    ["CSV text", Buffer.from("npc,start\n"), /name it \.csv/],
    ["a string", "PK\u0003\u0004", /Pass its bytes/],
    ["an empty file", new Uint8Array(0), /is empty/],
    ["half a file", sound.subarray(0, sound.length / 2), /damaged or cut short/],
    ["broken XML", workbook([{ data: "<row>" }]), /damaged/],
    ["a string that is not there", workbook([{ data: inRows('<c t="s"><v>3</v></c>') }]), /text is missing/],
    ["XML nested without end", workbook([{ data: "<row>".repeat(1000) }]), /nested too deeply/],
  ])("%s", (_, content, message) => {
    expect(read(content).fault).toEqual({ code: "table-unreadable", message: expect.stringMatching(message) });
  });

  test("with a byte changed, it gives the same cells or a fault", () => {
    const clean = read(sound);
    for (let at = 0; at < sound.length; at += 3) {
      const cells = read(sound.with(at, sound[at] ^ (1 << (at % 8))));
      if (!cells.fault) expect(cells, `byte ${at}`).toEqual(clean);
    }
  });
});

describe("limits", () => {
  const refusal = (words) => ({ fault: { code: "limit-exceeded", message: expect.stringContaining(words) } });
  const withLastRow = (row) => ({ data: `<row r="${row}">${textCell(`A${row}`, "x")}</row>` });

  test("the sheets together have at most 250,000 rows", () => {
    expect(rowsOf(withLastRow(250_000))).toHaveLength(250_000);
    expect(read(workbook([withLastRow(250_000), withLastRow(1)]))).toEqual(refusal("250,000 rows"));
  });

  test("the empty cells before a filled one count", () => {
    const cells = Array.from({ length: 700 }, (_, at) => textCell(`XFD${at + 1}`, "x"));
    expect(read(workbook([{ data: inRows(...cells) }]))).toEqual(refusal("10 million cells"));
  });

  test("an archive that unpacks to more than it says is stopped", () => {
    const chunks = [];
    const archive = new Zip((_, chunk) => chunks.push(chunk));
    const file = new ZipDeflate("_rels/.rels", { level: 1 });
    archive.add(file);
    const spaces = new Uint8Array(2 ** 20).fill(32);
    for (let megabyte = 1; megabyte <= 257; megabyte++) file.push(spaces, megabyte === 257);
    archive.end();
    const bytes = Buffer.concat(chunks);
    // The unpacked size, in the file's own header and in the archive's directory.
    for (const at of [22, bytes.lastIndexOf("PK\u0001\u0002") + 24]) bytes.writeUInt32LE(100, at);
    expect(read(bytes)).toEqual(refusal("256 MiB"));
  });
});
