import { redraw } from "./redraw.js";

export interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 5000;
const MOST_SHOWN = 4;

export let notices: readonly Notice[] = [];

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  notices = [...notices.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN);
  if (!notice.stays) setTimeout(() => dismiss(notice), SHOWN_MS);
  redraw();
}
