// Tells when the chosen lane is off the screen, so that the timeline can dock a copy at the screen's edge.
import type { LitElement, ReactiveController } from "lit";

/** What the dock hides of the screen's bottom, in pixels. */
const DOCK_HEIGHT = 52;

/** Only a page that scrolls needs a dock. It asks for one by giving `.dock` a `display`. */
export class Dock implements ReactiveController {
  isEnabled = false;
  isLaneOnScreen = true;

  readonly #observer = new IntersectionObserver(
    (entries) => {
      this.isLaneOnScreen = entries.at(-1)?.isIntersecting ?? true;
      this.host.requestUpdate();
    },
    { rootMargin: `0px 0px -${DOCK_HEIGHT}px` },
  );

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Call it after a resize. `anchor` stands where the lane does, since a lane that is out of view has no element. */
  measure(dock: Element, anchor: Element): void {
    const isEnabled = getComputedStyle(dock).display !== "none";
    if (isEnabled) this.#observer.observe(anchor);
    else this.#observer.disconnect();
    if (isEnabled !== this.isEnabled) this.host.requestUpdate();
    this.isEnabled = isEnabled;
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
