// The short messages that pop up at the bottom of the page. A notice goes when its cause does.
import { redraw } from "./redraw.js";

export interface Notice {
  text: string;
  /** Shown until it is dismissed, with no timeout. */
  persistent?: boolean;
  /** What it is about, so that `dismissTopic` can withdraw it when that is tried again. */
  topic?: string;
  /** Whether it is still true. It is withdrawn for good once it is not. */
  holds?(): boolean;
  action?: { label: string; run(): void };
}

const NOTICE_TIMEOUT_MS = 5000;

let notices: readonly Notice[] = [];

export function currentNotices(): readonly Notice[] {
  notices = notices.filter((notice) => notice.holds?.() ?? true);
  return notices;
}

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

export function dismissTopic(topic: string): void {
  for (const notice of notices) if (notice.topic === topic) dismiss(notice);
}

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  notices = [...notices.filter((other) => other.text !== text), notice];
  if (!notice.persistent) setTimeout(() => dismiss(notice), NOTICE_TIMEOUT_MS);
  redraw();
}
