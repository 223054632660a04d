import { LitElement } from "lit";

/** A Lit element that tracks its own size. It has no shadow root, so the surrounding styles apply to it. */
export class MeasuredElement extends LitElement {
  protected width = 0;
  protected height = 0;

  readonly #observer = new ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width) return;
    this.width = entry.contentRect.width;
    this.height = entry.contentRect.height;
    this.requestUpdate();
  });

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }
}
