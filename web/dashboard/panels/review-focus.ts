/** A search's answer can arrive at any time, and take away the control that has the focus. Its panel then gets it. */
export function keepingReviewFocus(draw: () => void): void {
  const panel = document.activeElement?.closest<HTMLElement>("#review-body");
  draw();
  if (panel && document.activeElement === document.body) panel.focus({ preventScroll: true });
}
