// Chooses the timeline's rows: NPCs, places, or each NPC before and after a change, filtered by the search box.
import type { DiffResult } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { npcRow, type Row } from "../../views/timeline/rows.js";
import type { Occupancy } from "../state/analysis.js";
import { memo } from "../state/memo.js";
import type { Session } from "../state/session.js";
import { placeRows } from "./place-rows.js";

/** Two rows for each NPC, before and after. NPCs that changed come first. */
function pairedRows(npcIds: readonly string[], after: Replay, before: Replay, diff: DiffResult | undefined): Row[] {
  const changed = new Set(diff?.changes.map((change) => change.npcId));
  const half = (replay: Replay, npcId: string, side: "before" | "after"): Row => ({
    ...npcRow(replay, npcId),
    key: `${side} ${npcId}`,
    kind: `keeps-note ${side}`,
    note() {
      if (replay.timelines.has(npcId)) return side;
      return `${side}: ${replay.run.minutes ? "absent" : "cannot play this"}`;
    },
  });
  return npcIds
    .toSorted((a, b) => Number(changed.has(b)) - Number(changed.has(a)))
    .flatMap((npcId) => [half(before, npcId, "before"), half(after, npcId, "after")]);
}

const rowsOf = memo(
  (
    replay: Replay,
    occupancy: Occupancy | undefined,
    search: string,
    before: Replay | undefined,
    diff: DiffResult | undefined,
  ): Row[] => {
    const matches = (...texts: (string | null)[]): boolean =>
      texts.some((text) => text?.toLowerCase().includes(search));
    if (occupancy) return placeRows(replay, occupancy, search ? matches : null);
    const npcIds = [...new Set([...replay.npcIds, ...(before?.npcIds ?? [])])].filter((id) =>
      matches(id, replay.npcName(id)),
    );
    return before ? pairedRows(npcIds, replay, before, diff) : npcIds.map((npcId) => npcRow(replay, npcId));
  },
);

export function lanesOf({ panels, comparison, analysis }: Session, replay: Replay): Row[] {
  const search = panels.search.trim().toLowerCase();
  return rowsOf(replay, analysis.occupancy, search, comparison?.earlierReplayFor(replay), comparison?.search.answer);
}
