// An edit changes few NPCs, so most items of an answer's long list are as they were in the task's last answer. The worker
// sends null for those, and the page takes them from that answer. Unpacking them again was a third of a drag's script.

/** In characters of JSON. Items past this much of a list are always sent, which bounds the cost of comparing. */
const MAX_COMPARED = 16_000_000;

/** The worker's side. */
export class RepeatFinder {
  readonly #lastTexts = new Map<string, readonly string[]>();

  withoutRepeats(task: string, items: readonly unknown[]): unknown[] {
    const last = this.#lastTexts.get(task) ?? [];
    const texts: string[] = [];
    let size = 0;
    const sent = items.map((item, index) => {
      if (size > MAX_COMPARED) return item;
      const text = JSON.stringify(item);
      size += text.length;
      texts.push(text);
      return text === last[index] ? null : item;
    });
    this.#lastTexts.set(task, texts);
    return sent;
  }
}

/** The page's side. */
export class RepeatFiller {
  readonly #lastItems = new Map<string, readonly unknown[]>();

  withRepeats(task: string, sent: readonly unknown[]): unknown[] {
    const last = this.#lastItems.get(task) ?? [];
    const items = sent.map((item, index) => item ?? last[index]);
    this.#lastItems.set(task, items);
    return [...items];
  }
}
