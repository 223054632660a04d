// Writes small workbooks, with the XML that Excel and Google Sheets write.
import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escapeXml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function relationships(targets) {
  const items = targets.map(
    ([kind, path], at) => `<Relationship Id="rId${at}" Type="${TYPES}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join("")}</Relationships>`;
}

/**
 * The files of a workbook. A sheet is `{ name, data, after, state }`, where `data` is the XML of its rows. `strings`
 * has the XML of each shared string, and `formats` a built-in id or a code for each style from 1 on.
 */
export function workbookFiles(sheets, { strings = [], formats = [], settings = "" } = {}) {
  const tabs = sheets.map(
    ({ name = "Week", state = "visible" }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="rId${at}"/>`,
  );
  const idOf = (format, at) => (typeof format === "number" ? format : 164 + at);
  const codes = formats.map((format, at) =>
    typeof format === "number" ? "" : `<numFmt numFmtId="${idOf(format, at)}" formatCode="${escapeXml(format)}"/>`,
  );
  const styles = [0, ...formats.map(idOf)].map((id) => `<xf numFmtId="${id}"/>`);
  const sheetFiles = sheets.map(({ data, after = "" }, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<?xml version="1.0" encoding="UTF-8"?>\r\n<worksheet ${MAIN}><sheetData>${data}</sheetData>${after}</worksheet>`,
  ]);
  return {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${TYPES}">${settings}<sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map((_, at) => ["worksheet", `worksheets/sheet${at}.xml`]),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "/xl/styles.xml"],
    ]),
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="20"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheetFiles),
  };
}

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

export const workbook = (sheets, options) => zip(workbookFiles(sheets, options));

export const textCell = (reference, text) => `<c r="${reference}" t="inlineStr"><is><t>${escapeXml(text)}</t></is></c>`;

/** Rows of text as a spreadsheet keeps them: each string is shared, and each time is a fraction of a day. */
export function workbookOf(rows, { after } = {}) {
  const strings = new Map();
  const cell = (text, reference) => {
    const [, hours, minutes] = /^(\d\d):(\d\d)$/.exec(text) ?? [];
    if (hours) return `<c r="${reference}" s="1"><v>${hours / 24 + minutes / 1440}</v></c>`;
    if (!strings.has(text)) strings.set(text, strings.size);
    return text && `<c r="${reference}" t="s"><v>${strings.get(text)}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((text, column) => cell(text, `${String.fromCharCode(65 + column)}${at + 1}`)).join("")}</row>`;
  const data = rows.map(row).join("");
  return workbook([{ data, after }], {
    strings: [...strings.keys()].map((text) => `<t>${escapeXml(text)}</t>`),
    formats: [20],
  });
}
