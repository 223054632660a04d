/** The types of the catalogue. Tests run each example, and then run it again with its fix. */
import type { Issue } from "../api/index.js";
import type { Evaluator } from "./evaluators.js";

/**
 * What shows the fault. `simulate` plays the input's first scenario, if it has one.
 * `check-log` takes the second file as the log.
 * `restore` starts a run of the first file, and restores the second into it. `edit` makes the second's edits to the first.
 */
export type Check =
  | "validate"
  | "simulate"
  | "verify"
  | "check-log"
  | "import stardew"
  | "import tiled"
  | "restore"
  | "edit"
  | `evaluate ${Evaluator}`;

export interface Example {
  check: Check;
  /** A document's text or, for several files, each file's text by its path, the root first. It raises this entry's code. */
  input: string | Record<string, string>;
  /** Text that occurs once in the input, and what to write in its place. After that there is no issue at all. */
  fix: [from: string, to: string];
}

export interface Entry {
  code: string;
  severity: Issue["severity"];
  /** One short sentence. */
  summary: string;
  /** What it means, and why it matters. Plain text, with `code` in backticks. */
  explanation: string;
  /** What to do about it. */
  fix: string;
  example: Example;
}

export interface Category {
  title: string;
  entries: Entry[];
}
