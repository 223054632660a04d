// Keeps the keyboard's focus on a span while its bars are redrawn, which may reorder, merge or remove them.
import type { Timeline } from "../../views/timeline/timeline.js";
import { focusRuler } from "../panels/span-form.js";
import type { Session } from "../state/session.js";
import type { Track } from "../state/spans.js";
import { type Bar, nameOf } from "./bars.js";

const lastDrawn: Partial<Record<Track, readonly Bar[]>> = {};

/** Call it as a track is about to be drawn. `bars` must be the same list until the run changes. */
export async function keepFocus(session: Session, track: Track, bars: readonly Bar[]): Promise<void> {
  const isNewRun = lastDrawn[track] !== bars;
  lastDrawn[track] = bars;
  const focused = document.activeElement;
  const timeline = focused?.closest<Timeline>("town-clock-timeline");
  if (!timeline || !(focused instanceof HTMLElement) || !focused.matches(`.chip.${track}`)) return;
  const name = focused.dataset.span;
  const drawn = (): HTMLElement | null =>
    focused.isConnected ? focused : timeline.querySelector(`[data-span="${name}"]`);

  await timeline.updateComplete;
  const bar = bars.find(({ owner }) => owner && nameOf(owner.span) === name);
  if (bar && isNewRun && !drawn()) {
    // The edit took it out of view, and the view follows the playhead.
    session.playback.seek(bar.start);
    // The page is drawn first, and hands the timeline its new minute.
    await Promise.resolve();
    await timeline.updateComplete;
  }
  if (document.activeElement !== document.body) return;
  const element = drawn();
  if (element) element.focus({ preventScroll: true });
  else focusRuler();
}
