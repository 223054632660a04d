/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 3;

export interface DragListener {
  /** Gets the distance from the press, in pixels. */
  move(dx: number, dy: number, event: PointerEvent): void;
  end?(outcome: "dragged" | "clicked" | "cancelled"): void;
}

/** Follows the pointer from a press until it is released, or Escape is pressed. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let moved = false;
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    moved ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD;
    if (moved) listener.move(dx, dy, event);
  };
  const finish = (outcome: "dragged" | "clicked" | "cancelled"): void => {
    listening.abort();
    listener.end?.(outcome);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => finish(moved ? "dragged" : "clicked"), options);
  addEventListener("pointercancel", () => finish("cancelled"), options);
  const cancel = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // So that whatever has the focus can tell that the key is spent.
    event.preventDefault();
    finish("cancelled");
  };
  addEventListener("keydown", cancel, options);
}
