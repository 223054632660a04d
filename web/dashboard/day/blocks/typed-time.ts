// Gives one of a block's edges a time that was typed, in any spelling.
import { DAY } from "../../../views/time.js";
import { engine } from "../../engine/client.js";
import { LIST } from "../../panels/controls.js";
import type { Intent } from "./block-editor.js";
import { intentAt, prepareFields, prepareShift, timesOf } from "./change-block.js";
import { type Bookmark, modulo, timesText } from "./lane.js";
import { distanceOf, type Edge, movesOf, type Shift } from "./moves.js";
import { blockName } from "./wording.js";

/** A start that is typed past the end runs overnight, up to this length. Beyond it, the whole block is meant to move. */
const LONGEST_NIGHT = 16 * 60;

export function retiming(at: Bookmark, edge: Edge, text: string, isAlone: boolean): Intent {
  return intentAt(at, async (lane, own, ask) => {
    const { minute, issues } = await engine.call("parseTime", text, lane.replay.run.dayStart);
    if (minute === null) throw new Error(issues[0]?.message);
    const old = timesOf(own);
    const length = modulo(edge === "start" ? old.end - minute : minute - old.start, DAY) || DAY;
    const movesWhole = edge === "start" && minute >= old.end && length > LONGEST_NIGHT;
    const growth = length - (old.end - old.start);
    const grip = movesWhole ? "whole" : edge;
    const by = { whole: minute - old.start, start: -growth, end: growth }[grip];
    const shift: Shift = { grip, to: (from) => from + by, isAlone };
    const moves = movesOf(lane, own, shift);
    if (distanceOf(moves) === by) return prepareShift(lane, own, ask, at, shift);

    const others = LIST.format(new Set(moves.slice(1).map(({ occurrence }) => blockName(occurrence.block))));
    if (others)
      throw new Error(`${others} cannot follow it that far. Turn off “Move neighbours too” to move it alone.`);
    // A drag's limits are not the format's, and need not hold for a block that moves alone.
    const start = edge === "start" ? minute : old.start;
    const range = { start, end: start + (movesWhole ? old.end - old.start : length) };
    return prepareFields(lane, own, ask, at, range, `is now ${timesText(lane, range)}`);
  });
}
