// What a click on an issue or a change does: go to its source line, scenario, NPC and time.
import type { Change, Issue, MinuteRange, SourcePosition } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { setState } from "./redraw.js";
import type { Session } from "./session.js";

/** False for an issue of a scenario that was made on the page, which has no text. */
export function hasSource(issue: Issue): boolean {
  return ["contract", "new", "import"].includes(issue.document);
}

/** For a fault in a block, the first minute at which that block is active. */
function minuteOfBlock(replay: Replay, issue: Issue): number | undefined {
  if (issue.npcId === null || issue.document !== "contract" || !/\/blocks\/\d/i.test(issue.pointer ?? "")) return;
  const order = (a: SourcePosition, b: SourcePosition): number => a.line - b.line || a.column - b.column;
  const block = replay.npcs
    .get(issue.npcId)
    ?.blocks.toSorted((a, b) => order(a.source, b.source))
    .findLast(({ source }) => order(source, issue) <= 0);
  const isActive = ({ blockId, variantId }: { blockId: string | null; variantId: string | null }): boolean =>
    blockId === block?.blockId && variantId === block.variantId;
  return replay.timelines.get(issue.npcId)?.find(isActive)?.start;
}

function goToNpc(session: Session, item: Issue | Change): void {
  const isDisplayed = JSON.stringify(item.scenario) === JSON.stringify(session.replay?.run.scenario);
  if (item.scenario && (!isDisplayed || session.isBusy)) session.setScenario(item.scenario);
  session.choose(item.npcId);
  setState(session.panels, { selectedFinding: item, search: "" });
}

function goToRange(session: Session, highlight: MinuteRange): void {
  session.playback.stopAt(highlight.start);
  setState(session.panels, { highlight });
}

/** Goes to an issue's source, and to its scenario, NPC and time where it has them. */
export function goToIssue(session: Session, issue: Issue): void {
  goToNpc(session, issue);
  // For an issue in an imported contract, prefer the timeline: the mod's author did not write that text.
  const isInOwnText = issue.file || session.content.kind === "contract";
  if (hasSource(issue) && (isInOwnText || issue.minute === null)) session.showSource(issue);
  if (!session.replay) return;
  session.whenPlayed((replay) => {
    const minute = issue.minute ?? minuteOfBlock(replay, issue);
    if (minute !== undefined) goToRange(session, { start: minute, end: minute });
  });
}

export function goToChange(session: Session, change: Change): void {
  goToNpc(session, change);
  const { start, end } = change;
  if (start === null || end === null) return;
  setState(session.panels, { lanes: "npcs" });
  session.whenPlayed(() => goToRange(session, { start, end }));
}
