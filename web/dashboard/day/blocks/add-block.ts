// Adds a block in a gap, with an activity and a place that suit it.
import type { FollowedList, MinuteRange } from "../../../../wasm/api/index.js";
import { covers, DAY, overlaps } from "../../../views/time.js";
import type { BlockEditor, Intent } from "./block-editor.js";
import { timesOf } from "./change-block.js";
import { type Bookmark, type Lane, modulo, placeBefore, timesText, variantOf, weekdaysOf } from "./lane.js";
import { snapped } from "./moves.js";
import { bestPlace, placeChoices, writtenAs } from "./places.js";
import { reachNote, scopeOf, type Target } from "./reach.js";
import { blockName } from "./wording.js";

/** A block that covers either of these times of the clock is for sleeping. */
const NIGHT_CLOCKS = [3 * 60, 23 * 60 + 30];
const LONGEST_SLEEP = 12 * 60;
/** Without a drag to give its length, a new block fills a gap up to this long, and takes an hour of a longer one. */
const LONGEST_FILLED = 4 * 60;
const HOUR = 60;

export function defaultRange(lane: Lane, gap: FollowedList, playhead: number): FollowedList {
  if (gap.end - gap.start <= LONGEST_FILLED) return gap;
  const wanted = covers(gap, playhead) ? Math.max(gap.start, snapped(lane, playhead)) : gap.start;
  const start = Math.min(wanted, gap.end - HOUR);
  return { ...gap, start, end: start + HOUR };
}

function isNight({ replay }: Lane, { start, end }: MinuteRange): boolean {
  const reaches = (clock: number): boolean => modulo(clock - replay.run.dayStart - start, DAY) < end - start;
  return end - start <= LONGEST_SLEEP && NIGHT_CLOCKS.some(reaches);
}

/** The gap may be there only on some weekdays. Undefined if it is on all. */
function freeDays(lane: Lane, { variantId, ...range }: FollowedList): string[] | undefined {
  const times = timesOf(range);
  const inTheWay = lane.npc.blocks.filter((block) => block.variantId === variantId && !block.condition);
  const taken = inTheWay.flatMap((block) => (overlaps(block, times) && block.days) || []);
  return taken.length > 0 ? weekdaysOf(lane).filter((weekday) => !taken.includes(weekday)) : undefined;
}

export function adding(editor: BlockEditor, npcId: string, range: FollowedList): Intent {
  const { variantId } = range;
  const at: Bookmark = { npcId, blockId: null, ...range };
  return {
    npcId,
    at,
    drawn: range,
    async prepare(lane, ask) {
      const { routineId } = variantOf(lane, variantId) ?? lane.npc;
      const free = freeDays(lane, range);
      const block = { blockId: null, variantId, routineId, days: free ?? null };
      const target: Target = { block, day: Math.floor(range.start / DAY) };
      const answer = await ask(target);
      const { scope, onlyOn } = scopeOf(lane, target, answer);
      const from = placeBefore(lane, range.start);
      const used = lane.npc.blocks.map(({ activity }) => activity);
      const name = lane.replay.npcName(npcId);
      for (const activity of new Set([...(isNight(lane, range) ? ["Sleep"] : []), "Leisure", "Idle", ...used])) {
        const place = bestPlace(lane, activity, (await placeChoices(lane, target, { activity, from, scope })).places);
        if (!place) continue;
        const what = `${blockName({ activity, absent: false })} at ${place.ownName ?? lane.replay.placeName(place.locationId)}`;
        const fields = { ...timesOf(range), activity, locationId: writtenAs(place), days: onlyOn ? [onlyOn] : free };
        return {
          label: `Add a block for ${name}`,
          news: `${name} has a new block: ${what}, ${timesText(lane, range)}.${reachNote(lane, target, [], answer)}`,
          edits: [{ kind: "addBlock", npcId, variantId, scope, ...fields }],
          follow: (blockId) => editor.select(Object.assign(at, { blockId })),
        };
      }
      throw new Error(`There is no place that ${name} can use. Add a place first.`);
    },
  };
}
