import { printable } from "../terminal/printable.js";

/** An underscore within a word marks nothing, and ids are easier to read without its backslash. */
const MARKS = /[\\`*[\]{}<>&|~#$@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\./giu;
/** What would begin a list or underline a heading, at the start of a line. */
const LINE_MARK = /^[-+=]|(?<=^\d+)[.)]/;

/** Users' text on one line, as Markdown that shows exactly that text. */
export function escapeMarkdown(text: string): string {
  return printable(text.replace(/\s+/g, " ").trim()).replace(MARKS, "\\$&").replace(LINE_MARK, "\\$&");
}
