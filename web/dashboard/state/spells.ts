// Spells of weather that lie over one another, and the weather that is seen from above.
import type { MinuteRange, WeatherState } from "../../../wasm/api/index.js";
import { overlaps } from "../../views/time.js";
import type { Spell } from "./draft.js";

/** A stretch with one spell on top, or a gap after the first spell. */
export interface Stretch extends MinuteRange {
  spell: Spell | undefined;
}

/** A scenario cannot go back to having no weather, so a gap has this. Cloudy triggers no built-in weather rule. */
const GAP_WEATHER: WeatherState = { weatherType: "Cloudy" };

export function weatherOf({ spell }: Stretch): WeatherState {
  return spell?.state ?? GAP_WEATHER;
}

function extentOf({ start, end = Number.POSITIVE_INFINITY }: Spell): MinuteRange {
  return { start, end };
}

/** The weather of a run of this length, in order, from the first spell on. */
export function stretchesOf(spells: readonly Spell[], minutes: number): Stretch[] {
  const edges = [...new Set(spells.flatMap(({ start, end = minutes }) => [start, end]))]
    .filter((minute) => minute < minutes)
    .sort((a, b) => a - b);
  const edgeIndex = new Map(edges.map((minute, index) => [minute, index]));
  const indexOf = (minute = minutes): number => edgeIndex.get(minute) ?? edges.length;
  const onTop = Array<Spell | undefined>(edges.length);
  for (const spell of spells) onTop.fill(spell, indexOf(spell.start), indexOf(spell.end));

  const changes = edges
    .map((start, index) => ({ start, spell: onTop[index] }))
    .filter(({ spell }, index) => spell !== onTop[index - 1]);
  return changes.map((change, index) => ({ ...change, end: changes[index + 1]?.start ?? minutes }));
}

/** Puts a spell over every other, except those that lie over it now, so that moving it hides none of them. */
export function lifted(spells: readonly Spell[], id: number): Spell[] {
  const rest: Spell[] = [];
  const stack: Spell[] = [];
  for (const spell of spells) {
    const isInStack = spell.id === id || stack.some((below) => overlaps(extentOf(below), extentOf(spell)));
    (isInStack ? stack : rest).push(spell);
  }
  return [...rest, ...stack];
}
