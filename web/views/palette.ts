/** A hue in degrees, and how strong it is from 0 to 1. Red is left to faults and interruptions. */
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
const DECLARED_HUES = [115, 55, 220, 170, 328, 268];

/** The CSS variables that colour an activity. A declared one keeps its colour from file to file. */
export function activityTint(activity: string): string {
  const hash = [...activity].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const [hue, strength] = BUILT_IN.get(activity) ?? [DECLARED_HUES[hash % DECLARED_HUES.length], 1];
  return `--hue:${hue};--strength:${strength};`;
}
