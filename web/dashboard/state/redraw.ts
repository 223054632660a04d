let draw = (): void => {};
let isQueued = false;
let isPaced = false;

export function onRedraw(listener: () => void): void {
  draw = listener;
}

function drawIfQueued(): void {
  if (!isQueued) return;
  isQueued = false;
  draw();
}

/** Schedules a render. Several calls in a row render once. */
export function redraw(): void {
  if (isQueued) return;
  isQueued = true;
  if (isPaced) requestAnimationFrame(drawIfQueued);
  else queueMicrotask(drawIfQueued);
}

/** While paced, it renders once a frame. In a drag, the pointer and each of the engine's answers would all ask for one. */
export function paceRedraws(paced: boolean): void {
  isPaced = paced;
  if (!paced) queueMicrotask(drawIfQueued);
}

/** Changes some fields of a piece of state, and draws. */
export function setState<State extends object>(state: State, changes: Partial<State>): void {
  Object.assign(state, changes);
  redraw();
}
