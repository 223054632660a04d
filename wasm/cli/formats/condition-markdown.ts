/** A condition in words, as Markdown. */
import { escapeMarkdown } from "./markdown-text.js";
import type { Condition, VariableTest } from "./plain-contract.js";

/** As in "Mon, Tue or Wed". */
export function inWords(items: (string | number)[], conjunction: string): string {
  const words = items.map((item) => escapeMarkdown(String(item)));
  const last = words.pop();
  return words.length > 0 ? `${words.join(", ")} ${conjunction} ${last}` : `${last}`;
}

function flagPhrase(names: string[], state: string): string | false {
  if (names.length === 0) return false;
  return names.length > 1
    ? `the flags ${inWords(names, "and")} are ${state}`
    : `the flag ${inWords(names, "")} is ${state}`;
}

function valuesText(test: VariableTest): string {
  if (typeof test !== "object" || Array.isArray(test)) return inWords([test].flat(), "or");
  const { min, max } = test;
  if (min === undefined) return max === undefined ? "any number" : `at most ${max}`;
  return max === undefined ? `at least ${min}` : `from ${min} to ${max}`;
}

/** True if it has an empty list, which nothing matches. */
export function neverHolds({ days, seasons, dates, weather, variables = {}, anyOf }: Condition): boolean {
  const lists = [days, seasons, dates, weather, ...Object.values(variables)];
  return lists.some((list) => Array.isArray(list) && list.length === 0) || (anyOf?.every(neverHolds) ?? false);
}

function choicesText(choices: Condition[]): string {
  const texts = choices.map(conditionText);
  return texts.length > 1 ? `either (${texts.join(") or (")})` : texts.join();
}

/** As in "on Sat, in Winter, when the flag war is set". */
export function conditionText(condition: Condition): string {
  if (neverHolds(condition)) return "never";
  const { days, seasons, dates, weather, flags = [], notFlags = [], variables = {}, anyOf } = condition;
  const weatherNames = weather?.map((type) => (type === "None" ? "not set" : type));
  const provisos = [
    weatherNames && `the weather is ${inWords(weatherNames, "or")}`,
    flagPhrase(flags, "set"),
    flagPhrase(notFlags, "not set"),
    ...Object.entries(variables).map(([id, test]) => `${escapeMarkdown(id)} is ${valuesText(test)}`),
  ].filter(Boolean);
  const phrases = [
    days && `on ${inWords(days, "or")}`,
    dates && `on day ${inWords(dates, "or")} of ${seasons ? inWords(seasons, "or") : "any season"}`,
    !dates && seasons && `in ${inWords(seasons, "or")}`,
    provisos.length > 0 && `when ${provisos.join(" and ")}`,
    anyOf && choicesText(anyOf),
  ];
  return phrases.filter(Boolean).join(", ") || "every day";
}
