// Puts Verify's findings about one NPC on the dates of their witnesses, and says what else those days have.
import type { Issue, Scenario, SimulationResult } from "../../../wasm/api/index.js";
import { DAY } from "../../views/time.js";
import { LIST } from "../panels/controls.js";
import { sameJson } from "../state/memo.js";

export interface DatedFinding {
  issue: Issue;
  /** The calendar's number. */
  day: number;
  /** How the witness differs from the scenario on screen, but for its date. Empty if it does not. */
  difference: string;
}

function circumstancesOf({ weather = [], flags = [], variables = {}, changes = [] }: Scenario): Set<string> {
  return new Set([
    ...weather.map(({ weatherType }) => `${weatherType} weather`),
    ...flags.map((flag) => `the flag “${flag}”`),
    ...Object.entries(variables).map(([id, value]) => `${id} = ${value}`),
    ...(changes.length > 0 ? ["a change of the story"] : []),
  ]);
}

function differenceOf(witness: Scenario, shown: Scenario): string {
  const [own, current] = [circumstancesOf(witness), circumstancesOf(shown)];
  const needed = [...own].filter((one) => !current.has(one));
  const lacking = [...current].filter((one) => !own.has(one));
  const pins = ["variants", "chances", "jitter", "picks"] as const;
  if (pins.some((key) => Object.keys(witness[key] ?? {}).length > 0 && !sameJson(witness[key], shown[key])))
    needed.push("a certain roll of chance");
  const sentences = [
    needed.length > 0 && `Needs ${LIST.format(needed)}.`,
    lacking.length > 0 && `Found without ${LIST.format(lacking)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function findingsAbout(issues: readonly Issue[], npcId: string): Issue[] {
  return issues.filter(({ npcIds }) => npcIds.includes(npcId));
}

/** In order of date. A fault of the text itself has no witness, and is left out. */
export function dated(issues: readonly Issue[], run: SimulationResult): DatedFinding[] {
  return issues
    .flatMap((issue) => {
      if (!issue.scenario) return [];
      const day = (issue.scenario.startDay ?? 1) + Math.floor((issue.minute ?? 0) / DAY);
      return { issue, day, difference: differenceOf(issue.scenario, run.scenario ?? {}) };
    })
    .sort((a, b) => a.day - b.day);
}
