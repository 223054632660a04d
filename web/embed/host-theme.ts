// Detects whether the page around the embed is light or dark, and notices when that changes.
import type { LitElement, ReactiveController } from "lit";

/** How Material for MkDocs, Docusaurus, VitePress and Bootstrap mark their dark themes. */
const DARK = '[data-md-color-scheme="slate"], [data-theme="dark"], [data-bs-theme="dark"], .dark';
const LIGHT = '[data-md-color-scheme="default"], [data-theme="light"], [data-bs-theme="light"]';
const MARKERS = ["class", "data-theme", "data-md-color-scheme", "data-bs-theme"];
/** In Oklab, where black is 0 and white is 1. */
const LIGHT_TEXT = 0.64;

/** The element and its ancestors, nearest first, through any shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return [element, ...(parent ? lineage(parent) : [])];
}

/**
 * Uses the nearest theme marker. Without one, light text means a dark theme.
 *
 * A page may change its text's colour by any means, and may fade it, so watching for the cause would miss some changes
 * and read others too early. A probe inherits the colour instead, and its own transition reports each change.
 */
export class HostTheme implements ReactiveController {
  value: "light" | "dark" = "light";
  readonly #probe = Object.assign(document.createElement("i"), { className: "theme-probe" });
  readonly #markers = new MutationObserver(() => this.#read());
  /** A hidden element has no transitions, so look again when it comes into view. */
  readonly #visibility = new IntersectionObserver(() => this.#read());

  constructor(private readonly host: LitElement) {
    host.addController(this);
    for (const type of ["transitionrun", "transitionend"]) this.#probe.addEventListener(type, () => this.#read());
  }

  hostConnected(): void {
    this.host.renderRoot.prepend(this.#probe);
    for (const element of lineage(this.host)) this.#markers.observe(element, { attributeFilter: MARKERS });
    this.#visibility.observe(this.host);
    this.#read();
  }

  hostDisconnected(): void {
    this.#markers.disconnect();
    this.#visibility.disconnect();
  }

  #hasLightText(): boolean {
    return Number(/^oklab\((\S+)/.exec(getComputedStyle(this.#probe).backgroundColor)?.[1]) > LIGHT_TEXT;
  }

  #read(): void {
    const marked = lineage(this.host).find((element) => element.matches(`${DARK}, ${LIGHT}`));
    const value = (marked ? marked.matches(DARK) : this.#hasLightText()) ? "dark" : "light";
    if (value === this.value) return;
    this.value = value;
    this.host.requestUpdate();
  }
}
