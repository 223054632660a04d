// Chooses the timeline's rows: NPCs, places, or each NPC before and after a change, filtered by the search box.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { DiffResult } from "../../../wasm/api/index.js";
import { npcLegend, placeLegend } from "../../views/legend.js";
import type { Replay } from "../../views/replay.js";
import { npcRow, type Row } from "../../views/timeline/rows.js";
import { LOG_LEGEND, logStrip } from "../log/log-strip.js";
import type { Occupancy, PlayedRun } from "../state/analysis.js";
import { isSameContract } from "../state/contract.js";
import type { CheckedLog } from "../state/log-check.js";
import { memo } from "../state/memo.js";
import type { Highlight, Side } from "../state/panels.js";
import type { Session } from "../state/session.js";
import { chooseSubject, subjectOf } from "../state/subject.js";
import { type Crowding, createCrowdingLookup, hasCrowd } from "./crowding.js";
import { crowdMarks, emptyLane, findingMark } from "./lane-marks.js";
import { placeRows } from "./place-rows.js";

type Matcher = (...texts: (string | null)[]) => boolean;

/** Makes the row of an NPC in one run. */
type RowMaker = (npcId: string) => Row;

function matcherOf(search: string): Matcher {
  return (...texts) => texts.some((text) => text?.toLowerCase().includes(search));
}

function rowMaker(
  { replay, contract }: PlayedRun,
  side: Side,
  crowding: Crowding,
  highlight: Highlight | null,
): RowMaker {
  const involved = new Set(highlight?.npcIds);
  const mark = isSameContract(highlight?.foundIn[side], contract) ? highlight : null;
  return (npcId) => {
    const row = npcRow(replay, npcId);
    const isMarked = mark && involved.has(npcId) && replay.timelines.has(npcId);
    return {
      ...row,
      kind: isMarked ? "involved" : "",
      editableNpcId: side === "after" ? npcId : undefined,
      isWanted: involved.has(npcId),
      lane: (scale) =>
        html`${row.lane?.(scale)}${crowdMarks(replay, npcId, crowding, scale)}${isMarked ? findingMark(mark, scale) : nothing}`,
    };
  };
}

/** Each side remembers its last run, so that its rows keep their identity and are not drawn again. */
function createSide(side: Side): (played: PlayedRun, highlight: Highlight | null) => RowMaker {
  const crowdingOf = createCrowdingLookup();
  const makerOf = memo(rowMaker);
  return (played, highlight) => makerOf(played, side, crowdingOf(played), highlight);
}

const SIDES = { before: createSide("before"), after: createSide("after") };

/** Moves a finding's NPCs up to the first of them, so that they are in view together. */
function gathered(npcIds: readonly string[], highlight: Highlight | null): readonly string[] {
  const involved = new Set(highlight?.npcIds);
  const first = npcIds.findIndex((npcId) => involved.has(npcId));
  if (first < 0) return npcIds;
  const rest = npcIds.slice(first).sort((a, b) => Number(involved.has(b)) - Number(involved.has(a)));
  return [...npcIds.slice(0, first), ...rest];
}

/** In a comparison, NPCs that changed come first. */
const listedNpcs = memo(
  (
    after: Replay,
    before: Replay | undefined,
    diff: DiffResult | undefined,
    search: string,
    highlight: Highlight | null,
  ) => {
    const matches = matcherOf(search);
    const changed = new Set(diff?.changes.map((change) => change.npcId));
    const npcIds = [...new Set([...after.npcIds, ...(before?.npcIds ?? [])])]
      .filter((id) => matches(id, after.npcName(id), before?.npcName(id) ?? null))
      .sort((a, b) => Number(changed.has(b)) - Number(changed.has(a)));
    return gathered(npcIds, highlight);
  },
);

const withLog = memo(
  (rowOf: RowMaker, session: Session, log: CheckedLog, replay: Replay): RowMaker =>
    (npcId) => {
      const row = rowOf(npcId);
      return { ...row, lane: (scale) => html`${row.lane?.(scale)}${logStrip(session, log, replay, npcId, scale)}` };
    },
);

/** The log that is drawn under the lanes. */
export function logOnShow({ logCheck, analysis }: Session): CheckedLog | undefined {
  const log = analysis.occupancy ? undefined : logCheck?.answerFor(analysis.shown);
  return log?.checked ? log : undefined;
}

const singleRows = memo((npcIds: readonly string[], rowOf: RowMaker) => npcIds.map(rowOf));

const pairedRows = memo(
  (
    session: Session,
    npcIds: readonly string[],
    before: Replay,
    beforeRow: RowMaker,
    after: Replay,
    afterRow: RowMaker,
  ) => {
    const half = (npcId: string, side: Side, row: Row, replay: Replay, other: Replay): Row => ({
      ...row,
      key: `${side} ${npcId}`,
      label: (replay.npcs.has(npcId) ? replay : other).npcName(npcId),
      kind: `${row.kind} keeps-note ${side}`,
      choose: () => chooseSubject(session, npcId, side),
      note: () => side,
      lane: replay.timelines.has(npcId) ? row.lane : () => emptyLane(replay),
    });
    return npcIds.flatMap((npcId) => [
      half(npcId, "before", beforeRow(npcId), before, after),
      half(npcId, "after", afterRow(npcId), after, before),
    ]);
  },
);

const withState = memo((rows: readonly Row[], chosenKey: string, isReplaying: boolean) =>
  rows.map((row) => ({
    ...row,
    isChosen: row.key === chosenKey,
    kind: `${row.kind} ${isReplaying ? "replaying" : ""}`,
  })),
);

const rowsOfPlaces = memo((replay: Replay, occupancy: Occupancy, search: string) =>
  placeRows(replay, occupancy, search ? matcherOf(search) : null),
);

export function lanesOf(session: Session, replay: Replay): Row[] {
  const { panels, comparison, analysis } = session;
  const { shown, occupancy } = analysis;
  const { highlight } = panels;
  const search = panels.search.trim().toLowerCase();
  if (!shown) return [];
  if (occupancy) return rowsOfPlaces(replay, occupancy, search);

  const earlier = comparison?.earlierRunFor(replay);
  const npcIds = listedNpcs(replay, earlier?.replay, comparison?.search.answer, search, highlight);
  const log = logOnShow(session);
  const ownRow = SIDES.after(shown, highlight);
  const afterRow = log ? withLog(ownRow, session, log, replay) : ownRow;
  if (!earlier) return singleRows(npcIds, afterRow);
  const { side, npcId } = subjectOf(session);
  const rows = pairedRows(session, npcIds, earlier.replay, SIDES.before(earlier, highlight), replay, afterRow);
  return withState(rows, `${side} ${npcId}`, comparison?.isReplaying ?? false);
}

export function legendOf(session: Session, replay: Replay): unknown {
  const { comparison, panels } = session;
  const { occupancy } = session.analysis;
  const more = logOnShow(session) && LOG_LEGEND;
  const earlier = comparison?.earlierRunFor(replay)?.replay;
  return guard([replay, earlier, occupancy, panels.isEditing, more], () =>
    occupancy
      ? placeLegend(replay)
      : npcLegend(replay, {
          marksCrowds: [replay, earlier].some((own) => own && hasCrowd(own)),
          showsBlocks: panels.isEditing,
          more,
        }),
  );
}
