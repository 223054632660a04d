import type { MinuteRange } from "../../../wasm/api/types/simulation.js";
import { indexAt } from "../time.js";

/** In pixels. Narrower ranges are merged with their neighbours, which bounds the number of elements in a row. */
const MIN_RANGE_WIDTH = 3;

/** Maps minutes to screen positions: the visible part of the run, and its width in pixels. */
export class Scale implements MinuteRange {
  constructor(
    readonly start: number,
    readonly end: number,
    readonly width: number,
  ) {}

  get length(): number {
    return this.end - this.start;
  }

  percent(minute: number): number {
    return ((minute - this.start) / this.length) * 100;
  }

  minutesIn(pixels: number): number {
    return (pixels / this.width) * this.length;
  }

  widthOf(range: MinuteRange): number {
    return ((Math.min(range.end, this.end) - Math.max(range.start, this.start)) / this.length) * this.width;
  }

  /** The CSS that positions a range. It is clipped to the view, so that its label stays visible. */
  styleOf(range: MinuteRange, minWidth = 0): string {
    const left = Math.max(0, this.percent(range.start));
    // A range that CSS widens to `minWidth` pixels must still end inside the track.
    const position = minWidth > 0 ? `min(${left}%, 100% - ${minWidth}px)` : `${left}%`;
    return `left:${position};width:${Math.min(100, this.percent(range.end)) - left}%;`;
  }

  /**
   * The sorted ranges that are in view, with narrow ones merged. A merged range takes the look of an important one, or
   * else of the longer, so that a patrol does not look like one long walk.
   */
  visible<Range extends MinuteRange>(ranges: readonly Range[], isImportant?: (range: Range) => boolean): Range[] {
    const minLength = this.minutesIn(MIN_RANGE_WIDTH);
    const shown: Range[] = [];
    for (let index = indexAt(ranges, this.start); index < ranges.length; index++) {
      const range = ranges[index] as Range;
      if (range.start >= this.end) break;
      const last = shown.at(-1);
      if (last && range.end - last.start < 2 * minLength) {
        const isLonger = range.end - range.start > last.end - last.start;
        const winner = isImportant?.(range) || (isLonger && !isImportant?.(last)) ? range : last;
        shown[shown.length - 1] = { ...winner, start: last.start, end: range.end };
      } else shown.push(range);
    }
    return shown;
  }
}
