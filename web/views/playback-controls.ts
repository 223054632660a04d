import { html, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide";
import { iconButton } from "./icons.js";
import { type Playback, SPEEDS } from "./playback.js";
import type { Replay } from "./replay.js";
import { clockAt } from "./time.js";

/** What the playback buttons and keys act on. */
export interface PlaybackContext {
  replay: Replay;
  playback: Playback;
  npcId: string | null;
}

export function step({ playback }: PlaybackContext, minutes: number): void {
  playback.stopAt(playback.minute + minutes);
}

/** Goes to the chosen NPC's next or previous change, or to anyone's when none is chosen. */
export function jump({ replay, playback, npcId }: PlaybackContext, direction: 1 | -1): void {
  playback.stopAt(replay.nearestChange(playback.minute, direction, npcId === null ? replay.npcIds : [npcId]));
}

export function playbackControls(context: PlaybackContext): TemplateResult {
  const { replay, playback } = context;
  const setSpeed = (event: Event): void => playback.setSpeed(Number((event.target as HTMLSelectElement).value));
  return html`<div class="playback-controls" role="group" aria-label="Playback">
    ${iconButton(SkipBack, "Previous change", () => jump(context, -1), { key: "[" })}
    ${iconButton(ChevronLeft, "Back a minute", () => step(context, -1), { key: "←" })}
    ${iconButton(playback.playing ? Pause : Play, playback.playing ? "Pause" : "Play", () => playback.toggle(), {
      key: "Space",
      class: "play",
    })}
    ${iconButton(ChevronRight, "Forward a minute", () => step(context, 1), { key: "→" })}
    ${iconButton(SkipForward, "Next change", () => jump(context, 1), { key: "]" })}
    <span class="clock" role="timer" aria-label="Time of day">${clockAt(replay.run, playback.minute)}</span>
    <select class="quiet" aria-label="Speed" title="Game time that passes in a second" @change=${setSpeed}>
      ${SPEEDS.map(
        (speed) =>
          html`<option value=${speed} .selected=${speed === playback.speed}>${
            speed < 60 ? `${speed} min/s` : `${speed / 60} h/s`
          }</option>`,
      )}
    </select>
  </div>`;
}
