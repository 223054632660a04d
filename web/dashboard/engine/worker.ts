import { load } from "../../../wasm/api/index.js";
import { errorText } from "../../views/words.js";
import type { Call, Reply } from "./protocol.js";
import { createTasks } from "./tasks.js";

const SLICES = 40;
const PROGRESS_INTERVAL_MS = 50;

const reply = (message: Reply): void => postMessage(message);
let currentId = 0;
let lastProgress = 0;

const ready = load().then((engine) =>
  createTasks(engine, (done, total) => {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    reply({ id: currentId, progress: done / total });
  }),
);

/** Unpacking one large message would hold up the page's typing, so a cast goes in slices. */
function send(id: number, answer: unknown): void {
  const npcs = (answer as { npcs?: unknown[] } | null)?.npcs;
  if (npcs) {
    const size = Math.ceil(npcs.length / SLICES);
    while (npcs.length > 0) reply({ id, npcs: npcs.splice(0, size) });
  }
  reply({ id, answer });
}

addEventListener("message", async ({ data: { id, task, args } }: MessageEvent<Call>) => {
  try {
    const tasks = await ready;
    currentId = id;
    send(id, (tasks[task] as (...args: unknown[]) => unknown)(...args));
  } catch (error) {
    reply({ id, error: errorText(error) });
  }
});
