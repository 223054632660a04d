// Says in words which weather, story and seed the year is worked out for.
import type { SimulationResult, YearResult } from "../../../wasm/api/index.js";
import { LIST } from "../panels/controls.js";
import { pinsVariants } from "./go-to-day.js";

function storyText({ scenario }: SimulationResult): string {
  const { flags = [], variables = {}, changes = [] } = scenario ?? {};
  const quoted = LIST.format(flags.map((flag) => `“${flag}”`));
  const facts = [
    flags.length > 0 ? `the flag${flags.length > 1 ? "s" : ""} ${quoted}` : "no flags",
    ...Object.entries(variables).map(([id, value]) => `${id} = ${value}`),
  ];
  const start = changes.length > 0 ? " as the first day begins" : "";
  return `With ${LIST.format(facts)}${start}`;
}

export function assumptionsOf(run: SimulationResult, { hasChances }: YearResult): string {
  const weather = run.days[0]?.weather;
  const isPinned = pinsVariants(run.scenario ?? {});
  const sentences = [
    `${storyText(run)}, and ${weather ? `every day counted as ${weather}` : "no weather"}.`,
    hasChances && `Chance falls as seed ${run.scenario?.seed ?? 0} has it.`,
    run.days.length > 1 && `The ${run.days.length} underlined days are as the scenario plays them.`,
    isPinned && "The scenario's pins hold only on the days that it plays.",
  ];
  return sentences.filter(Boolean).join(" ");
}
