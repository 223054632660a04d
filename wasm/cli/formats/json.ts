import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";

function* chunks(value: unknown, indent: string, depth: number): Generator<string> {
  const entries = depth > 0 && typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) {
    // What `printable` escapes can only occur inside a string, where the escape means the same.
    yield printable(JSON.stringify(value));
    return;
  }
  const isList = Array.isArray(value);
  let separator = isList ? "[" : "{";
  for (const [key, item] of entries) {
    if (item === undefined) continue;
    const label = isList ? "" : `${printable(JSON.stringify(key))}: `;
    yield `${separator}\n${indent}  ${label}`;
    yield* chunks(item, `${indent}  `, depth - 1);
    separator = ",";
  }
  yield `\n${indent}${isList ? "]" : "}"}`;
}

/** Indented JSON of any size. Values nested deeper than `depth` take one line each. */
export function* json(value: unknown, depth = Number.POSITIVE_INFINITY): Chunks {
  yield* chunks(value, "", depth);
  yield "\n";
}
