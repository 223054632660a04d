import { applyEdits, modify } from "jsonc-parser";
import type { Scenario } from "../../../wasm/api/index.js";
import { nodeAt } from "./json-keys.js";

/** Appends a scenario to the contract's list, however its key is spelled. The rest of the text is untouched. */
export function withScenario(contract: string, scenario: Scenario): string {
  const list = nodeAt(contract, ["scenarios"]);
  const key: string = list?.parent?.children?.[0]?.value ?? "scenarios";
  const indent = /^[ \t]+(?=")/m.exec(contract)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const put = (text: string, path: (string | number)[], value: unknown): string =>
    applyEdits(text, modify(text, path, value, { formattingOptions }));
  if (list?.type === "array") return put(contract, [key, -1], scenario);
  if (list?.type !== "object") return put(contract, [key], [scenario]);
  // The format allows a single scenario in place of a list, so wrap it first.
  const end = list.offset + list.length;
  return put(
    `${contract.slice(0, list.offset)}[${contract.slice(list.offset, end)}]${contract.slice(end)}`,
    [key, -1],
    scenario,
  );
}
