// The fields for flags and variables, in the calendar and in the form of a story change.
import { html, type TemplateResult } from "lit";
import type {
  Description,
  StoryChange,
  VariableDescription,
  VariableValue,
  VariableValues,
} from "../../../wasm/api/index.js";
import { unlessEmpty } from "../state/spans.js";
import { type Option, select } from "./controls.js";

const UNCHANGED: Option = ["", "Unchanged"];
const FLAG_OPTIONS: Option[] = [UNCHANGED, ["setFlags", "Set"], ["clearFlags", "Cleared"]];

function choiceRow(name: string, options: Option[], value: string, choose: (value: string) => void): TemplateResult {
  return html`<label class="choice-row"><span>${name}</span>${select(name, options, value, choose)}</label>`;
}

/** With no `value`, the variable is left out. */
export function withVariable(
  old: VariableValues | undefined,
  variableId: string,
  value: VariableValue | undefined,
): VariableValues | undefined {
  const others = Object.entries(old ?? {}).filter(([id]) => id !== variableId);
  return unlessEmpty(Object.fromEntries(value === undefined ? others : [...others, [variableId, value]]));
}

/** A variable that is not among those `given` shows `unset`, or else its first value. */
export function variableChoice(
  { variableId, values }: VariableDescription,
  given: VariableValues,
  choose: (value: VariableValue | undefined) => void,
  unset?: Option,
): TemplateResult {
  const current = Object.hasOwn(given, variableId) ? given[variableId] : undefined;
  // A value that is given is always listed, or the field would show another.
  const listed = current === undefined || values.includes(current) ? values : [...values, current];
  const options = listed.map(
    (value, index): Option => [`${index}`, index < values.length ? value : `${value} (not declared)`],
  );
  const shown = current === undefined ? (unset?.[0] ?? "0") : `${listed.indexOf(current)}`;
  return choiceRow(variableId, unset ? [unset, ...options] : options, shown, (index) =>
    choose(index === unset?.[0] ? undefined : listed[Number(index)]),
  );
}

export function storyChangeFields(
  description: Description,
  { variables = {}, setFlags = [], clearFlags = [] }: StoryChange,
  edit: (edited: (old: StoryChange) => StoryChange) => void,
): TemplateResult {
  const variableRow = (variable: VariableDescription): TemplateResult => {
    const choose = (value: VariableValue | undefined): void =>
      edit((old) => ({ ...old, variables: withVariable(old.variables, variable.variableId, value) }));
    return variableChoice(variable, variables, choose, UNCHANGED);
  };
  const flagRow = (flag: string): TemplateResult => {
    const listAfter = (old: StoryChange, key: "setFlags" | "clearFlags", chosen: string): string[] | undefined =>
      unlessEmpty([...(old[key] ?? []).filter((other) => other !== flag), ...(chosen === key ? [flag] : [])]);
    const shown = (setFlags.includes(flag) && "setFlags") || (clearFlags.includes(flag) && "clearFlags") || "";
    return choiceRow(flag, FLAG_OPTIONS, shown, (chosen) =>
      edit((old) => ({
        ...old,
        setFlags: listAfter(old, "setFlags", chosen),
        clearFlags: listAfter(old, "clearFlags", chosen),
      })),
    );
  };
  const flags = [...new Set([...description.flags, ...setFlags, ...clearFlags])];
  return html`<div class="wide">${description.variables.map(variableRow)}${flags.map(flagRow)}</div>`;
}
