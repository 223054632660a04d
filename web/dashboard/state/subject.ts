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

export function subjectOf(session: Session): Subject {
  const { analysis, comparison, panels } = session;
  const { shown } = analysis;
  const lane = comparison?.chosenLane;
  const npcId = session.npcId ?? lane?.npcId ?? null;
  const isBefore = lane?.npcId === npcId && lane.side === "before" && panels.lanes === "npcs";
  const earlier = isBefore && shown && comparison?.earlierRunFor(shown.replay);
  return earlier ? { npcId, side: "before", played: earlier } : { npcId, side: "after", played: shown };
}

/** What the playback buttons and keys act on: the subject's own side, whose changes may be at other times. */
export function playbackContextOf(session: Session, replay: Replay): PlaybackContext {
  const { played, npcId } = subjectOf(session);
  const own = played?.replay.run.minutes ? played.replay : replay;
  return { replay: own, playback: session.playback, npcId: npcId !== null && own.timelines.has(npcId) ? npcId : null };
}

export function chooseSubject(session: Session, npcId: string, side: Side): void {
  session.choose(npcId);
  if (session.comparison) session.comparison.chosenLane = { npcId, side };
}
