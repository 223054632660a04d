/**
 * XLSX workbooks: a zip archive of XML files, which name each other through lists of relationships. The libraries that
 * read a whole workbook are asynchronous, drop merged cells or cannot stop at a limit, so this uses a zip reader and an
 * XML parser.
 */
import type { Sheet } from "../../api/types/parts.js";
import { Unreadable } from "../fault.js";
import { containerOf } from "../signatures.js";
import { Archive } from "./archive.js";
import { type DateSystem, readNumberFormats } from "./numbers.js";
import { readSheet, type Workbook } from "./sheet.js";
import { readSharedStrings, unescapeString } from "./strings.js";
import type { Attributes } from "./xml.js";

const SAVE_AS_XLSX = "Open it in a spreadsheet program, and save it as an Excel workbook (.xlsx)";

interface Relationship {
  /** The last word of its type, such as "worksheet". */
  kind: string;
  path: string;
}

/** What the file at `path` names, by id. The path "" is the archive itself. */
function readRelationships(archive: Archive, path: string): Map<string, Relationship> {
  const relationships = new Map<string, Relationship>();
  const nameStart = path.lastIndexOf("/") + 1;
  archive.visit(`${path.slice(0, nameStart)}_rels/${path.slice(nameStart)}.rels`, {
    open(name, { Id = "", Type = "", Target = "", TargetMode }) {
      if (name !== "Relationship" || TargetMode === "External") return;
      const target = new URL(Target, `file:///${path}`).pathname.slice(1);
      relationships.set(Id, { kind: Type.slice(Type.lastIndexOf("/") + 1), path: target });
    },
  });
  return relationships;
}

function pathOfKind(relationships: Map<string, Relationship>, wanted: string): string | undefined {
  return [...relationships.values()].find(({ kind }) => kind === wanted)?.path;
}

function workbookPath(archive: Archive): string {
  if (archive.has("mimetype")) {
    throw new Unreadable(`This is an OpenDocument file (.ods), though its name ends in .xlsx. ${SAVE_AS_XLSX}.`);
  }
  const path = pathOfKind(readRelationships(archive, ""), "officeDocument");
  if (path?.endsWith(".xml")) return path;
  throw new Unreadable(`This is a binary workbook (.xlsb) or some other kind of Office file. ${SAVE_AS_XLSX}.`);
}

function readSheets(archive: Archive): Sheet[] {
  const path = workbookPath(archive);
  const tabs: Attributes[] = [];
  let dateSystem: DateSystem = 1900;
  archive.visit(path, {
    open(name, attributes) {
      if (name === "sheet") tabs.push(attributes);
      if (name === "workbookPr" && /^(1|true)$/.test(attributes.date1904 ?? "")) dateSystem = 1904;
    },
  });
  if (tabs.length === 0) throw new Unreadable("This is an Office file with no sheets, such as a Word document.");

  const relationships = readRelationships(archive, path);
  const stringsPath = pathOfKind(relationships, "sharedStrings");
  const stylesPath = pathOfKind(relationships, "styles");
  const workbook: Workbook = {
    archive,
    strings: stringsPath && archive.has(stringsPath) ? readSharedStrings(archive, stringsPath) : [],
    formats: stylesPath ? readNumberFormats(archive, stylesPath, dateSystem) : [],
    used: { rows: 0, cells: 0 },
  };
  return tabs.flatMap((tab) => {
    const id = Object.entries(tab).find(([key]) => key.endsWith(":id"))?.[1];
    const target = relationships.get(id ?? "");
    if (!target) throw new Error("a sheet is missing");
    // A tab can also be a chart.
    if (target.kind !== "worksheet") return [];
    const isHidden = tab.state === "hidden" || tab.state === "veryHidden";
    const sheet = unescapeString(tab.name ?? "");
    return { sheet, rows: readSheet(workbook, target.path), ...(isHidden && { hidden: true }) };
  });
}

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const container = containerOf(bytes);
  if (container === "compoundFile") {
    throw new Unreadable(
      `This workbook has a password, or is in the old .xls format. ${SAVE_AS_XLSX} with no password.`,
    );
  }
  if (bytes.length === 0) throw new Unreadable("The file is empty. Save the workbook again.");
  if (container !== "zip") {
    throw new Unreadable(
      "This is not a workbook, though its name ends in .xlsx. If it is CSV text, name it .csv. " +
        "If it is kept in Git LFS, run `git lfs pull`.",
    );
  }
  try {
    return readSheets(new Archive(bytes));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const cause = (error as Error).message.replace(/\.$/, "");
    throw new Unreadable(`The workbook is damaged or cut short (${cause}). ${SAVE_AS_XLSX}.`);
  }
}
