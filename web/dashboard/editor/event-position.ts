// A description does not say where a scenario is written, so its events are looked up in the text.
import type { Node } from "jsonc-parser";
import type { SourcePosition } from "../../../wasm/api/index.js";
import { positionAt } from "../state/carry-position.js";
import type { Contract } from "../state/contract.js";
import { holdsOnlyRows } from "../state/sources.js";
import { nodeAt, nodeBelow } from "./json-keys.js";

function eventIn(text: string, scenarioId: string, index: number): SourcePosition | undefined {
  const list = /scenarios/i.test(text) ? nodeAt(text, ["scenarios"]) : undefined;
  const isWanted = (scenario: Node | undefined): boolean =>
    ["scenarioId", "id"].some((key) => `${nodeBelow(scenario, [key])?.value}` === scenarioId);
  const scenario = (list?.type === "array" ? (list.children ?? []) : [list]).find(isWanted);
  const event = nodeBelow(scenario, ["events", index]);
  return event && positionAt(text, event.offset);
}

/** Undefined if none of the `included` files has it in the usual spelling. */
export function eventPosition(
  contract: Contract,
  included: ReadonlySet<string> | undefined,
  scenarioId: string,
  index: number,
): SourcePosition | undefined {
  if (typeof contract === "string") return eventIn(contract, scenarioId, index);
  for (const file of contract.files) {
    const position = included?.has(file.path) && !holdsOnlyRows(file) && eventIn(file.text, scenarioId, index);
    if (position) return { ...position, file: file.path };
  }
}
