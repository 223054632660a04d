/** Turns a catalogue example into its files, its command line and a diff of its fix. */
import type { Example } from "./entry.js";

export interface ExampleFile {
  path: string;
  content: string;
}

export function exampleFiles({ input }: Example): ExampleFile[] {
  const files = typeof input === "string" ? { "town.json": input } : input;
  return Object.entries(files).map(([path, content]) => ({ path, content }));
}

/** What a user would call to see the fault. */
export function exampleCall({ check }: Example): string {
  if (check === "edit") return "tc_edit(allocator, town, edits)";
  if (check === "import tiled") return "townclock import tiled --tiles-per-minute 10 --blocked Walls";
  return check === "restore" ? "run.restore(snapshot)" : `townclock ${check}`;
}

export function applyFix(content: string, { fix: [from, to] }: Example): string {
  return content.replace(from, () => to);
}

/** A file's lines, each behind a mark: "-" for one that the fix removes, "+" for one that it adds. */
export function exampleDiff(content: string, example: Example): string[] {
  const [before, after] = [content.split("\n"), applyFix(content, example).split("\n")];
  const head: string[] = [];
  const tail: string[] = [];
  while (before.length > 0 && before[0] === after[0]) {
    head.push(`  ${before.shift()}`);
    after.shift();
  }
  while (before.length > 0 && before.at(-1) === after.at(-1)) {
    tail.unshift(`  ${before.pop()}`);
    after.pop();
  }
  return [...head, ...before.map((line) => `- ${line}`), ...after.map((line) => `+ ${line}`), ...tail];
}
