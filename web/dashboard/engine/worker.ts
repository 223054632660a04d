// The worker's entry point: loads the engine, runs each task that the page sends, and replies.
import { load } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import { type Call, CHUNKED_LISTS, type Reply } from "./protocol.js";
import { createTasks } from "./tasks.js";

const CHUNK_COUNT = 40;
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

function send(id: number, task: Call["task"], answer: unknown): void {
  const key = CHUNKED_LISTS[task];
  if (key) {
    const list = (answer as Record<string, unknown>)[key] as unknown[];
    const size = Math.ceil(list.length / CHUNK_COUNT);
    while (list.length > 0) reply({ id, chunk: list.splice(0, size) });
  }
  reply({ id, answer });
}

addEventListener("message", async ({ data: { id, task, args } }: MessageEvent<Call>) => {
  try {
    const tasks = await ready;
    currentId = id;
    send(id, task, (tasks[task] as (...args: unknown[]) => unknown)(...args));
  } catch (error) {
    reply({ id, error: errorText(error) });
  }
});
