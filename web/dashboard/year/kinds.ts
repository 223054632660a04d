// Names the kinds of day in plain words, and gives each a letter and a colour.
import type { DayKind, PlanPart, YearResult } from "../../../wasm/api/index.js";
import { columnLetters } from "../../../wasm/tables/cells.js";
import { LIST } from "../panels/controls.js";

export interface NamedKind {
  /** In the result's `kinds`. */
  index: number;
  name: string;
  /** When each of its parts plays. */
  reasons: string[];
  dayCount: number;
  isAway: boolean;
  /** Empty for the base schedule with nothing added. */
  letter: string;
  /** CSS variables, for the class `tinted`. */
  tint: string;
}

/** Neighbours are far apart. Red is left to errors. */
const HUES = [245, 85, 150, 310, 50, 195, 345, 115];
const GREY = "--fill:var(--sunken);--ink:var(--text)";
const MAX_NAMED_PARTS = 3;

function idOf({ role, blockId, variantId }: PlanPart): string {
  return `“${(role === "Block" ? blockId : variantId) ?? "unnamed"}”`;
}

function reasonOf(part: PlanPart): string {
  const { role, condition, chance } = part;
  if (role === "PresentWhen") return `In town only ${condition ?? "on other days"}`;
  const noun = { Block: "Block", Overlay: "Overlay", Replace: "Variant", Absent: "Variant" }[role];
  const odds = chance < 1 && `${Number((chance * 100).toPrecision(3))}% chance`;
  return `${noun} ${idOf(part)}: ${[condition, odds].filter(Boolean).join(", ") || "always"}`;
}

function named(kind: DayKind, parts: readonly PlanPart[]): Pick<NamedKind, "name" | "reasons"> {
  const [cause] = parts;
  if (kind.away)
    return { name: cause?.role === "Absent" ? `Away for ${idOf(cause)}` : "Away", reasons: parts.map(reasonOf) };
  const main = parts.find(({ role }) => role === "Replace");
  const added = parts.filter((part) => part !== main);
  const listed = added.length > MAX_NAMED_PARTS + 1 ? added.slice(0, MAX_NAMED_PARTS) : added;
  const more = added.length > listed.length ? [`${added.length - listed.length} more`] : [];
  const base = main ? `The ${idOf(main)} day` : "The usual day";
  return {
    name: added.length > 0 ? `${base}, with ${LIST.format([...listed.map(idOf), ...more])}` : base,
    reasons: [...(main ? [main] : []), ...listed].map(reasonOf),
  };
}

/** The commonest first. */
export function nameKinds({ kinds, parts }: YearResult): NamedKind[] {
  const uses = parts.map(() => 0);
  for (const kind of kinds) for (const part of kind.parts) uses[part] = (uses[part] ?? 0) + 1;
  let [lettered, coloured] = [0, 0];
  return [...kinds.entries()]
    .sort(([, a], [, b]) => b.dayCount - a.dayCount)
    .map(([index, kind]) => {
      // Where not all can be named, those that tell it from other kinds are.
      const own = kind.parts.toSorted((a, b) => (uses[a] ?? 0) - (uses[b] ?? 0)).flatMap((part) => parts[part] ?? []);
      const rank = own.length > 0 ? lettered++ : undefined;
      return {
        index,
        ...named(kind, own),
        dayCount: kind.dayCount,
        isAway: kind.away,
        letter: rank === undefined ? "" : columnLetters(rank + 1),
        tint: rank === undefined || kind.away ? GREY : `--hue:${HUES[coloured++ % HUES.length]};--strength:1.5`,
      };
    });
}
