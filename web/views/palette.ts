// The colour of each activity, as CSS variables that base.css turns into light and dark shades.

/** A hue in degrees, and a multiplier for its chroma. Red is reserved for errors and interruptions. */
type Tint = readonly [hue: number, strength: number];

const BUILT_IN = new Map<string, Tint>([
  ["Sleep", [280, 0.35]],
  ["Eat", [85, 1.25]],
  ["Work", [245, 1]],
  ["TavernVisit", [305, 1]],
  ["Socialize", [350, 0.9]],
  ["Patrol", [195, 1]],
  ["Leisure", [145, 1]],
  ["Idle", [0, 0]],
  ["Custom", [70, 0.5]],
]);
/** For a contract's own activities. They lie between the built-in hues, the most distinct first. */
const DECLARED_HUES = [115, 50, 170, 328, 220, 268];

export function activityTints(activities: readonly string[]): Map<string, string> {
  const declared = activities.filter((activity) => !BUILT_IN.has(activity));
  const tints = declared.map((name, index): [string, Tint] => [
    name,
    [DECLARED_HUES[index % DECLARED_HUES.length] ?? 0, 1.1],
  ]);
  return new Map(
    [...BUILT_IN, ...tints].map(([name, [hue, strength]]) => [name, `--hue:${hue};--strength:${strength};`]),
  );
}
