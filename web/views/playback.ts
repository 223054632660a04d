import { clamp } from "./time.js";

/** In game minutes per real second. */
export const SPEEDS = [2, 5, 15, 60, 240];
/** A hidden tab gets no frames. This cap stops the playhead from jumping when the tab is shown again. */
const MAX_FRAME_MS = 250;

/** The playhead: its position and speed, and the animation that moves it. */
export class Playback {
  speed = 15;
  /** In minutes. It has a fraction while playing, so that map markers move smoothly. */
  position = 0;
  #length = 1;
  #frame = 0;

  constructor(private readonly changed: () => void) {}

  get minute(): number {
    return Math.floor(this.position);
  }

  get playing(): boolean {
    return this.#frame !== 0;
  }

  setLength(minutes: number): void {
    this.#length = minutes;
    this.position = Math.min(this.position, minutes - 1);
  }

  seek(minute: number): void {
    this.position = clamp(minute, 0, this.#length - 1);
    this.changed();
  }

  stopAt(minute: number): void {
    this.pause();
    this.seek(minute);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed();
  }

  changeSpeed(steps: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed);
  }

  toggle(): void {
    if (this.playing) this.stopAt(this.minute);
    else this.#play();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #play(): void {
    let previous: number | undefined;
    const tick = (now: number): void => {
      this.#frame = requestAnimationFrame(tick);
      this.seek(this.position + (Math.min(now - (previous ?? now), MAX_FRAME_MS) / 1000) * this.speed);
      previous = now;
      if (this.minute >= this.#length - 1) this.pause();
    };
    this.#frame = requestAnimationFrame(tick);
    this.seek(this.minute >= this.#length - 1 ? 0 : this.position);
  }
}
