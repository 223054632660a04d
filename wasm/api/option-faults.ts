/** Reports an option of the wrong type, which the core cannot see, as an issue. */
import type { Issue, Result } from "./types/issue.js";

const MAX_QUOTED_LENGTH = 40;

/** Names any value, without running code of the caller's. */
function describe(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
    return `the text ${JSON.stringify(shown)}`;
  }
  if (value === undefined) return "missing";
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return `a ${typeof value}`;
}

export function optionFault(option: string, wanted: string, value: unknown): string {
  return `The option "${option}" must be ${wanted}, but it is ${describe(value)}.`;
}

/** As the core writes an issue about an argument that has no text. */
function argumentIssue(message: string): Issue {
  return {
    code: "invalid-value",
    severity: "error",
    message,
    pointer: null,
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    document: "argument",
    npcId: null,
    npcIds: [],
    locationId: null,
    suggestion: null,
    related: [],
    minute: null,
    endMinute: null,
    scenario: null,
  };
}

export function refusal(faults: readonly string[]): Result {
  return { valid: false, issues: faults.map(argumentIssue), omittedIssues: 0 };
}
