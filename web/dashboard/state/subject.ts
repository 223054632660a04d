// Who is being looked at. In a comparison that is one side of an NPC, who may be in only one of the two versions.
import type { PlaybackContext } from "../../views/playback-controls.js";
import type { Replay } from "../../views/replay.js";
import type { PlayedRun } from "./analysis.js";
import type { Side } from "./panels.js";
import type { Session } from "./session.js";

export interface Subject {
  npcId: string | null;
  side: Side;
  /** That side's run, which may not have the NPC. */
  played: PlayedRun | undefined;
}

export function subjectOf({ analysis: { shown }, comparison, panels, npcId }: Session): Subject {
  const lane = comparison?.chosenLane;
  const earlier = lane && shown && panels.lanes === "npcs" && comparison.earlierRunFor(shown.replay);
  if (!earlier || lane.tabNpcId !== npcId) return { npcId, side: "after", played: shown };
  return { npcId: lane.npcId, side: lane.side, played: lane.side === "before" ? earlier : shown };
}

/** What the playback buttons and keys act on: the subject's own side, whose changes may be at other times. */
export function playbackContextOf(session: Session, replay: Replay): PlaybackContext {
  const { played, npcId } = subjectOf(session);
  const own = played?.replay.run.minutes ? played.replay : replay;
  return { replay: own, playback: session.playback, npcId: npcId !== null && own.timelines.has(npcId) ? npcId : null };
}

/** An NPC that the tab's own run lacks is not made the tab's choice, which would fall back to someone else. */
export function chooseSubject(session: Session, npcId: string, side: Side): void {
  session.choose(session.replay?.timelines.has(npcId) ? npcId : null);
  if (session.comparison) session.comparison.chosenLane = { npcId, side, tabNpcId: session.npcId };
}
