// The keyboard shortcuts that the dashboard and the embed share.
import { jump, type PlaybackContext, step } from "./playback-controls.js";
import type { Timeline } from "./timeline/timeline.js";

const LONG_STEP = 15;
/** On a lane's name or block, and on the finding that is already shown, Space plays. Enter still presses them. */
const PRESSED_BY_SPACE = "a, summary, button:not(.row-label, .block, .finding.current > button)";

/** True where a key is meant for a field, not for the page. */
export function isTyping(event: Event): boolean {
  const target = event.composedPath()[0];
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select, textarea"));
}

/** Handles a playback or zoom key. Returns false for any other key. */
export function handlePlaybackKey(event: KeyboardEvent, context: PlaybackContext, timeline: Timeline | null): boolean {
  const isAltGraph = event.getModifierState("AltGraph");
  if (event.defaultPrevented || isTyping(event) || event.metaKey || (event.ctrlKey && !isAltGraph)) return false;
  if (event.altKey && event.key.startsWith("Arrow")) return false;
  const pressesButton = (event.composedPath()[0] as Element).matches(PRESSED_BY_SPACE);
  const stride = event.shiftKey ? LONG_STEP : 1;
  const actions: Record<string, (() => void) | undefined> = {
    " ": pressesButton ? undefined : () => context.playback.toggle(),
    k: () => context.playback.toggle(),
    arrowleft: () => step(context, -stride),
    arrowright: () => step(context, stride),
    ",": () => step(context, -1),
    ".": () => step(context, 1),
    "[": () => jump(context, -1),
    "]": () => jump(context, 1),
    "{": () => jump({ ...context, npcId: null }, -1),
    "}": () => jump({ ...context, npcId: null }, 1),
    "-": () => context.playback.changeSpeed(-1),
    "+": () => context.playback.changeSpeed(1),
    "=": () => context.playback.changeSpeed(1),
    w: () => timeline?.zoom(0.5),
    s: () => timeline?.zoom(2),
    a: () => timeline?.pan(-0.25),
    d: () => timeline?.pan(0.25),
    f: () => timeline?.fit(),
  };
  const action = actions[event.key.toLowerCase()];
  if (!action) return false;
  event.preventDefault();
  action();
  return true;
}
