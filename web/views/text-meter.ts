/** The cache is emptied when it has this many widths. */
const MAX_CACHED = 20_000;

/** Measures text without laying it out. Widths differ too much between fonts and scripts to be guessed from length. */
export class TextMeter {
  /** Of a line, in pixels. */
  readonly height: number;
  readonly #context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  readonly #widths = new Map<string, number>();

  /** `style` is a CSS weight and size, such as "600 11px". The family is the element's. */
  constructor(element: Element, style: string) {
    this.#context.font = `${style} ${getComputedStyle(element).fontFamily}`;
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.#context.measureText("");
    this.height = Math.ceil(fontBoundingBoxAscent + fontBoundingBoxDescent);
  }

  width(text: string): number {
    if (this.#widths.size >= MAX_CACHED) this.#widths.clear();
    const width = this.#widths.get(text) ?? this.#context.measureText(text).width;
    this.#widths.set(text, width);
    return width;
  }

  /** The text, cut with an ellipsis if it is wider than `room`. It is "" if not one letter fits. */
  fit(text: string, room: number): string {
    if (this.width(text) <= room) return text;
    const letters = [...text];
    const cut = (count: number): string => (count > 0 ? `${letters.slice(0, count).join("").trimEnd()}…` : "");
    let fitting = 0;
    for (let tooMany = letters.length; tooMany - fitting > 1; ) {
      const middle = (fitting + tooMany) >> 1;
      if (this.width(cut(middle)) <= room) fitting = middle;
      else tooMany = middle;
    }
    return cut(fitting);
  }
}
