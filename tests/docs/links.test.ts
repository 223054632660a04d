import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../cli/command.js";
import { PAGES, readPage } from "./page.js";

function isBroken(page, link) {
  const [path, anchor] = link.split("#").map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return true;
  return anchor !== undefined && target.endsWith(".md") && !readPage(target).anchors.includes(anchor);
}

test.each(PAGES)("the relative links of %s lead somewhere", (page) => {
  const relativeLinks = readPage(page).links.filter((link) => !/^[a-z]+:/.test(link));
  expect(relativeLinks.filter((link) => isBroken(page, link))).toEqual([]);
});
