import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { ROOT } from "../cli/command.js";

export const PAGES = [
  ...readdirSync(ROOT).filter((name) => name === "README.md"),
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A page's fenced blocks, links and anchors. The words after a block's language are its marks. */
export function readPage(page) {
  const slugger = new Slugger();
  const [blocks, links, anchors] = [[], [], []];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    if (token.type === "heading") anchors.push(slugger.slug(token.text));
    if (token.type === "link" || token.type === "image") links.push(token.href);
    if (token.type === "html")
      links.push(...Array.from(token.text.matchAll(/(?:href|src|srcset)="([^"]+)"/g), (m) => m[1]));
    if (token.type !== "code") return;
    const [language, ...marks] = (token.lang ?? "").split(/\s+/);
    const file = marks.find((mark) => mark.startsWith("file="))?.slice("file=".length);
    if (!marks.includes("skip")) blocks.push({ language, marks, file, text: token.text });
  });
  return { blocks, links, anchors };
}
