/** Options that several sub-commands share, and the parsers of their values. */
import { InvalidArgumentError, Option } from "commander";
import type { VerifyOptions } from "../api/index.js";

export const FINDINGS_FORMATS = ["text", "json", "sarif", "github", "junit"] as const;

export interface FindingsOptions {
  format: (typeof FINDINGS_FORMATS)[number];
  maxWarnings?: number;
}

/** The options of `validate` and `verify`. */
export interface CheckOptions extends FindingsOptions {
  root?: string;
  watch?: boolean;
}

/** The options of a command that writes a file. */
export interface OutputOptions {
  output?: string;
  force?: boolean;
}

/** The core counts in 32 bits. */
const MAX_COUNT = 2 ** 31 - 1;

export function wholeNumber(min: number, max = MAX_COUNT): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function decimalNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
  };
}

export function parseShard(text: string): VerifyOptions["shard"] {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count && count <= MAX_COUNT) return { index, count };
  throw new InvalidArgumentError("Give a part and a number of parts, from 1/4 to 4/4 for example.");
}

export function appendValue(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function formatOption(formats: readonly string[]): Option {
  return new Option("-f, --format <format>", "how to print the result").choices(formats).default("text");
}

export function maxWarningsOption(): Option {
  return new Option("--max-warnings <n>", "fail when there are more warnings than this").argParser(wholeNumber(0));
}

export function budgetOption(): Option {
  return new Option("--budget <n>", "give up after this much work (default: grows with the town)").argParser(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
  );
}

export function rootOption(): Option {
  return new Option("--root <folder>", "let includes lead into this folder too");
}

export function forceOption(): Option {
  return new Option("--force", "let -o replace a contract or other data that this command did not write");
}

export function watchOption(): Option {
  return new Option("-w, --watch", "run again whenever one of the files changes");
}
