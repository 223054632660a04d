// Detects whether the page around the embed is light or dark.

/** How Material for MkDocs, Docusaurus, VitePress and Bootstrap mark their dark themes. */
const DARK = '[data-md-color-scheme="slate"], [data-theme="dark"], [data-bs-theme="dark"], .dark';
const LIGHT = '[data-md-color-scheme="default"], [data-theme="light"], [data-bs-theme="light"]';
const WATCHED = ["class", "style", "data-theme", "data-md-color-scheme", "data-bs-theme"];

/** A computed colour's lightness, from 0 to 1. */
function lightnessOf(color: string): number {
  const [first = 0, second = 0, third = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith("rgb")) return (first + second + third) / (3 * 255);
  // Lightness comes first: from 0 to 100 in lab() and lch(), and from 0 to 1 in oklab() and oklch().
  return /^l(ab|ch)/.test(color) ? first / 100 : first;
}

/** Uses the nearest theme marker. Without one, light text means a dark theme. */
export function hostTheme(element: Element): "light" | "dark" {
  const marked = element.closest(`${DARK}, ${LIGHT}`);
  if (marked) return marked.matches(DARK) ? "dark" : "light";
  return lightnessOf(getComputedStyle(element).color) > 0.55 ? "dark" : "light";
}

/** Calls `changed` whenever the theme may have changed, until `signal` is aborted. */
export function watchTheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body])
    observer.observe(element, { attributeFilter: WATCHED });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
}
