import { closest } from "fastest-levenshtein";
import { exampleCall, exampleDiff, exampleFiles } from "../../catalogue/example.js";
import { CATALOGUE, CATEGORIES, type Entry, findEntry } from "../../catalogue/index.js";
import { CommandError } from "../exit.js";
import { type Chunks, print } from "../terminal/print.js";
import { type Style, styleOf } from "../terminal/style.js";
import { wrap } from "../terminal/wrap.js";

function* list(style: Style): Chunks {
  const cells = Math.max(...CATALOGUE.map(({ code }) => code.length));
  for (const { title, entries } of CATEGORIES) {
    yield `${style.bold(title)}\n`;
    for (const { code, severity, summary } of entries) {
      yield `  ${code.padEnd(cells)}  ${style.dim(severity.padEnd("warning".length))}  ${summary}\n`;
    }
  }
}

function diffLine(line: string, style: Style): string {
  if (line.startsWith("-")) return style.red(line);
  if (line.startsWith("+")) return style.green(line);
  return line;
}

function* explanation({ code, severity, summary, explanation, fix, example }: Entry, style: Style): Chunks {
  yield `${style.bold(`${severity}[${code}]`)}: ${summary}\n\n`;
  yield `${wrap(explanation, style.columns)}\n\n`;
  yield `${wrap(`Cure: ${fix}`, style.columns)}\n\n`;
  yield `${style.bold(`Example, under ${exampleCall(example)}`)} (- has the fault, + fixes it)\n`;
  const files = exampleFiles(example);
  for (const { path, content } of files) {
    yield files.length > 1 ? `\n${style.cyan(path)}\n` : "\n";
    for (const line of exampleDiff(content, example)) yield `${diffLine(line, style)}\n`;
  }
}

function entryOf(code: string): Entry {
  const entry = findEntry(code.toLowerCase().replaceAll("_", "-"));
  if (entry) return entry;
  const codes = CATALOGUE.map((known) => known.code);
  throw new CommandError(`no issue has the code "${code}"; the nearest is ${closest(code, codes)}`);
}

export function run(code: string | undefined): void {
  print(code === undefined ? list(styleOf()) : explanation(entryOf(code), styleOf()));
}
