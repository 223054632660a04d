let draw = (): void => {};
let isQueued = false;

export function onRedraw(listener: () => void): void {
  draw = listener;
}

/** Schedules a render. Several calls in a row render once. */
export function redraw(): void {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    draw();
  });
}

/** Changes some fields of a piece of state, and draws. */
export function setState<State extends object>(state: State, changes: Partial<State>): void {
  Object.assign(state, changes);
  redraw();
}
