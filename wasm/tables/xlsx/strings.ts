/** Text in a workbook: most of it is in one list, which the cells of all sheets share. */
import { checkCellCount } from "../limits.js";
import type { Archive } from "./archive.js";

/** Rich text has a `t` for each run. One inside `rPh` is only a guide to how Japanese is pronounced. */
export function isStringText(element: string | undefined, parent: string | undefined): boolean {
  return element === "t" && parent !== "rPh";
}

/** A character that XML cannot hold is written as in `_x000D_`. */
export function unescapeString(text: string): string {
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll("\r\n", "\n");
}

export function readSharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  let string = "";
  archive.visit(path, {
    text(text, element, parent) {
      if (isStringText(element, parent)) string += text;
    },
    close(name) {
      if (name !== "si") return;
      checkCellCount(strings.push(unescapeString(string)));
      string = "";
    },
  });
  return strings;
}
