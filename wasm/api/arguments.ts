/** Turns the API's arguments into bytes. It checks nothing: the core reports whatever is wrong, as an issue. */
import type { PartBytes } from "./input-layout.js";
import type { ByteSource, Input, ScenarioInput } from "./types/input.js";
import type { Part } from "./types/parts.js";

const encoder = new TextEncoder();

/** Checks the tag, because `instanceof` fails on a buffer from another frame or test sandbox. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

/** `JSON.stringify` would turn NaN and Infinity into null, which reads as "absent". */
function nonFiniteAsString(_key: string, value: unknown): unknown {
  const isUnwritable = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return isUnwritable ? String(value) : value;
}

/** Any value as a JSON document. If it cannot be written, a string that says why is sent for the core to report. */
export function jsonBytes(value: unknown): Uint8Array {
  try {
    return encoder.encode(JSON.stringify(value, nonFiniteAsString) ?? "");
  } catch (error) {
    const cause = error instanceof Error ? error.message.split("\n")[0] : String(error);
    return encoder.encode(JSON.stringify(`an object that cannot be written as JSON (${cause})`));
  }
}

function isByteSource(value: object): value is ByteSource {
  const source = value as Partial<ByteSource> | null | undefined;
  return typeof source?.copyTo === "function" && Number.isInteger(source.byteLength);
}

export function toBytes(input: Input): Uint8Array | ByteSource {
  if (typeof input === "string") return encoder.encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (isArrayBuffer(input)) return new Uint8Array(input);
  return isByteSource(input) ? input : jsonBytes(input);
}

/** As `toBytes`, for bytes that are to be read outside the engine. No more than `most` of a `ByteSource` are. */
export function wholeBytes(input: Input, most: number): Uint8Array {
  const source = toBytes(input);
  if (ArrayBuffer.isView(source)) return source;
  const bytes = new Uint8Array(Math.max(0, Math.min(source.byteLength, most)));
  source.copyTo(bytes);
  return bytes;
}

/** A DataTable is a list too, but its rows do not have both a `path` and a `content`. */
function isPartList(input: Input): input is readonly Part[] {
  const isPart = (item: Partial<Part> | null): boolean => typeof item?.path === "string";
  return Array.isArray(input) && input.every(isPart) && input.some((part) => "content" in part || "cells" in part);
}

export function partBytes({ path, content, cells, outside, mayLeaveFolder }: Part): PartBytes {
  const given = cells ?? content;
  return {
    path: encoder.encode(path),
    content: given == null ? undefined : toBytes(given),
    flags: { isCells: cells != null, isOutside: outside === true, mayLeaveFolder: mayLeaveFolder === true },
  };
}

/** Turns a contract or a request, in one document or in parts, into an argument. */
export type ToTown = (input: Input) => Uint8Array | ByteSource | PartBytes[];

/** `prepare` sees each part first, to read the cells of a table. */
export function townConverter(prepare: (part: Part) => Part = (part) => part): ToTown {
  return (input) => (isPartList(input) ? input.map((part) => partBytes(prepare(part))) : toBytes(input));
}

/** To the core a scenario is always a document: an object, a JSON string that is an id, or null for none. */
export function scenarioBytes(scenario: ScenarioInput | null | undefined): Uint8Array | ByteSource {
  return typeof scenario === "string" || scenario == null ? jsonBytes(scenario ?? null) : toBytes(scenario);
}

/** WebAssembly would silently wrap or round a value that is no 32-bit integer, so send -1, which the core refuses. */
export function toInt32(value: number): number {
  return typeof value === "number" && (value | 0) === value ? value : -1;
}
