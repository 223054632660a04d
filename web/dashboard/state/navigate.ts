// What a click on an issue, a change or a broken expectation does: go to its source line, scenario, NPCs and time.
import type { Change, ExpectationSpan, Issue, MinuteRange, SourcePosition, Tile } from "../../../wasm/api/index.js";
import { breakersOf } from "../../views/breach.js";
import { mapStateOf } from "../map/map-state.js";
import type { PlayedRun } from "./analysis.js";
import { carryPosition } from "./carry-position.js";
import { fileIn, isSameContract } from "./contract.js";
import { blockAt, diagnose, isSegmentOf } from "./diagnosis.js";
import { isSameFinding } from "./findings.js";
import { tileOf } from "./issue-tile.js";
import { sameJson } from "./memo.js";
import type { Highlight } from "./panels.js";
import { setState } from "./redraw.js";
import type { Session } from "./session.js";
import { isSameFile } from "./sources.js";
import { chooseSubject } from "./subject.js";
import { showSourceOf, type Version } from "./version.js";

/** False for an issue of a scenario that was made on the page, which has no text, or of an earlier version. */
export function hasSource(issue: Issue): boolean {
  return ["contract", "new", "import"].includes(issue.document);
}

/** In a list of blocks, in a schedule that is such a list, or in a DataTable's row. */
const BLOCK_POINTER = /(^|\/blocks|\/schedule)\/\d/i;

/** In a table that has changed, the position is left out: following it takes a call to the worker. */
function positionIn({ contract }: PlayedRun, issue: Issue, version: Version): SourcePosition | undefined {
  const [before, after] = [fileIn(version.contract, issue.file), fileIn(contract, issue.file)];
  if (!before || !after) return;
  if (issue.sheet !== undefined) return isSameFile(before, after) ? issue : undefined;
  const position = BLOCK_POINTER.test(issue.pointer ?? "") && carryPosition(issue, before.text, after.text);
  return position ? { ...position, file: issue.file } : undefined;
}

/** For a fault in a block, the first minute at which that block is active. */
function minuteOfBlock(played: PlayedRun, issue: Issue, version: Version): number | undefined {
  if (issue.npcId === null || issue.document !== "contract") return;
  const { replay } = played;
  const position = positionIn(played, issue, version);
  const block = position && blockAt(replay, issue.npcId, position);
  return block && replay.timelines.get(issue.npcId)?.find((segment) => isSegmentOf(block, segment))?.start;
}

/** The run may have been asked for by another spelling of the scenario, such as its id. */
function playsScenarioOf(played: PlayedRun | undefined, { scenario }: Issue | Change): boolean {
  return sameJson(played?.scenario, scenario) || sameJson(played?.replay.run.scenario, scenario);
}

/**
 * Plays a finding's scenario, and then calls `show`, unless another finding has been clicked or another day plays.
 * After an edit the scenario may not play at all, and the timeline says why.
 */
function playFinding(session: Session, finding: Issue | Change, show: (played: PlayedRun) => void): void {
  const { panels } = session;
  if (finding.scenario && (session.isBusy || session.refusal || !playsScenarioOf(session.analysis.shown, finding)))
    session.setScenario(finding.scenario);
  setState(panels, { selectedFinding: { finding }, search: "", highlight: null });
  if (!session.replay) return;
  session.whenPlayed(() => {
    const { shown, isStale } = session.analysis;
    if (!shown || !isSameFinding(panels.selectedFinding?.finding, finding)) return;
    if (finding.scenario ? playsScenarioOf(shown, finding) : !isStale) show(shown);
  });
}

function highlight(
  session: Session,
  range: MinuteRange,
  npcIds: readonly string[],
  foundIn: Highlight["foundIn"],
): void {
  setState(session.panels, { highlight: { ...range, npcIds, foundIn }, ...(npcIds.length > 0 && { lanes: "npcs" }) });
}

export function showTile(session: Session, tile: Tile): void {
  setState(mapStateOf(session), { tileToShow: tile });
  setState(session.panels, { stage: "map" });
  // In a narrow window, it is far below the list of issues.
  document.querySelector(".panel.stage")?.scrollIntoView({ block: "nearest" });
}

/**
 * Goes to an issue's tile on a floor plan, or else to its source; and to its scenario, NPCs and time where it has them.
 * It was found in `version`.
 */
export function goToIssue(session: Session, issue: Issue, version: Version, { showsSource = true } = {}): void {
  // For an issue in an imported contract, prefer the timeline: the mod's author did not write that text.
  const isInOwnText = issue.file || session.content.kind === "contract";
  const tile = showsSource ? tileOf(issue, session.replay) : undefined;
  if (tile) showTile(session, tile);
  // The focus stays on the finding, so that the next key plays the day and does not type into the contract.
  else if (showsSource && hasSource(issue) && (isInOwnText || issue.minute === null))
    showSourceOf(session, version, issue, { takesFocus: false });
  if (issue.document === "log") session.selection.playLog();
  const side = issue.document === "old" ? "before" : "after";
  playFinding(session, issue, (played) => {
    const isPlayed = (npcId: string | null): boolean =>
      npcId !== null && (side === "before" || played.replay.timelines.has(npcId));
    const isItsDay = side === "after" && isSameContract(played.contract, version.contract);
    const { npcIds, advice } = isItsDay ? diagnose(issue, played.replay) : { npcIds: issue.npcIds, advice: undefined };
    // A new answer may have come since the click, with its own copy of the issue.
    const finding = session.panels.selectedFinding?.finding ?? issue;
    setState(session.panels, { selectedFinding: { finding, npcIds, advice } });
    const npcId = [issue.npcId, ...npcIds].find(isPlayed);
    if (npcId) chooseSubject(session, npcId, side);
    // Or the map would now follow that NPC.
    if (tile) setState(mapStateOf(session), { tileToShow: tile });
    const start = issue.minute ?? minuteOfBlock(played, issue, version);
    if (start === undefined) return;
    session.playback.stopAt(start);
    highlight(session, { start, end: issue.endMinute ?? start }, npcIds, { [side]: version.contract });
  });
}

/** Goes to a change between two contracts. */
export function goToChange(session: Session, change: Change, foundIn: Highlight["foundIn"]): void {
  playFinding(session, change, () => {
    const { kind, npcId, start, end } = change;
    chooseSubject(session, npcId, kind === "npc-removed" ? "before" : "after");
    if (start !== null) session.playback.stopAt(start);
    // An NPC that was added or removed has no span to mark.
    highlight(session, { start: start ?? 0, end: end ?? 0 }, [npcId], foundIn);
  });
}

/** Goes to where an expectation of the run on screen starts to be broken, and to those who break it. */
export function goToBreach(session: Session, breach: ExpectationSpan): void {
  const { shown } = session.analysis;
  if (!shown) return;
  const { start, end } = breach;
  const npcIds = breakersOf(shown.replay, breach);
  const npcId = npcIds[0] ?? session.npcId;
  if (npcId !== null) chooseSubject(session, npcId, "after");
  setState(session.panels, { breach, search: "" });
  session.playback.stopAt(start);
  highlight(session, { start, end }, npcIds, { after: shown.contract });
}
