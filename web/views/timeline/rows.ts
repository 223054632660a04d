import { shortLocationLabel } from "../labels.js";
import type { Replay } from "../replay.js";
import { npcLane } from "./npc-lane.js";
import type { Scale } from "./scale.js";

/** One line of the timeline. */
export interface Row {
  /** Unique among the rows. */
  key: string;
  label: string;
  /** The NPC whose schedule a `LaneEditor` may change here. */
  editableNpcId?: string;
  /** Extra classes, such as "heading". */
  kind?: string;
  /** The NPC that a click on the row chooses at a minute. */
  npcAt?(minute: number): string | undefined;
  /** Whether this row shows the NPC at that minute, and so is highlighted when the NPC is chosen. */
  shows?(npcId: string, minute: number): boolean;
  /** Replaces `npcAt`, where an NPC has several rows and it matters which one is clicked. */
  choose?(): void;
  /** Replaces `shows`, for such a row. */
  isChosen?: boolean;
  /** Scrolled into view together with the chosen row, if there is room. */
  isWanted?: boolean;
  /** Short text beside the label, for the playhead's minute. */
  note?(minute: number): string;
  lane?(scale: Scale): unknown;
}

/** Draws what can be changed over the lanes, which are taller for it. */
export interface LaneEditor {
  /** During a drag, the tracks above the lanes keep their heights, so that no lane moves under the pointer. */
  isDragging: boolean;
  draw(row: Row, scale: Scale): unknown;
}

export function npcRow(replay: Replay, npcId: string): Row {
  return {
    key: npcId,
    shows: (other) => other === npcId,
    label: replay.npcName(npcId),
    npcAt: () => npcId,
    note(minute) {
      const segment = replay.segmentAt(npcId, minute);
      return segment ? shortLocationLabel(replay, segment) : "";
    },
    lane: (scale) => npcLane(replay, npcId, scale),
  };
}
