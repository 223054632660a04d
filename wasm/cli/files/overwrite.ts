/** Writes a command's output, but not over data that the command did not make. */
import type { Townclock } from "../../api/index.js";
import { isMapFile } from "../../maps/is-map.js";
import { readBytes } from "../../node/disk.js";
import { statOf } from "../../node/paths.js";
import { couldBePart, isTable } from "../../tables/is-table.js";
import { CommandError } from "../exit.js";
import { destinationOf, writeAtomically } from "./write.js";

/** What a command writes. */
export interface OutputKind {
  /** Completes "an earlier …". */
  name: string;
  /** Goes by the text's form, since an output has no mark, and one from an older release must be known too. */
  matches(text: string, engine: Townclock): boolean;
}

/** An object, a list of them, or a comment. */
const JSON_START = /^\s*(\[\s*)?(\{|\/[/*])/;

/** A table, a map or JSON, even with faults. An empty file or a placeholder such as `{}` has nothing to lose. */
function holdsData(path: string, text: string): boolean {
  if (isTable(path) || isMapFile(path)) return text.trim() !== "";
  return (couldBePart(path) || JSON_START.test(text)) && text.includes("{") && text.includes(":");
}

function mayReplace(engine: Townclock, kind: OutputKind, file: string): boolean {
  const path = destinationOf(file);
  if (!statOf(path)?.isFile()) return true;
  const { text } = engine.decode(readBytes(path, file), { lossy: true });
  if (text === null) return !couldBePart(path) && !isMapFile(path);
  return !holdsData(path, text) || kind.matches(text, engine);
}

export function writeOutput(engine: Townclock, kind: OutputKind, file: string, text: string, force = false): void {
  if (!force && !mayReplace(engine, kind, file)) {
    throw new CommandError(
      `cannot write ${file}: it holds data, and is not an earlier ${kind.name}; add --force to replace it`,
    );
  }
  writeAtomically(file, text);
}

/** For `matches`. Undefined unless the text is strict JSON, as every output is. */
export function parseOutput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For `matches`: a JSON object's keys, in order and with a space between them. */
export function keysOf(text: string): string {
  return Object.keys(parseOutput(text) ?? {}).join(" ");
}
