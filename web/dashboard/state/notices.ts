// The short messages that pop up at the bottom of the page.
import { redraw } from "./redraw.js";

export interface Notice {
  text: string;
  /** Shown until it is dismissed, with no timeout. */
  persistent?: boolean;
  action?: { label: string; run(): void };
}

const NOTICE_TIMEOUT_MS = 5000;
const MAX_NOTICES = 4;

export let notices: readonly Notice[] = [];

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  notices = [...notices.filter((other) => other.text !== text), notice].slice(-MAX_NOTICES);
  if (!notice.persistent) setTimeout(() => dismiss(notice), NOTICE_TIMEOUT_MS);
  redraw();
}
