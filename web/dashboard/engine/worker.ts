// The worker's entry point: loads the engine, runs each task that the page sends, and replies.
import encodedModule from "#generated/editor-wasm.js";
import { createEditor } from "../../../wasm/api/editor.js";
import { instantiate } from "../../../wasm/api/module.js";
import { errorText } from "../../views/labels.js";
import type { TownFiles } from "../state/contract.js";
import { type Call, CHUNKED_LISTS, type Reply } from "./protocol.js";
import { RepeatFinder } from "./repeats.js";
import { createTasks } from "./tasks.js";
import { TownReader } from "./town-reader.js";

const CHUNK_COUNT = 40;
const PROGRESS_INTERVAL_MS = 50;

const reply = (message: Reply): void => postMessage(message);
const repeats = new RepeatFinder();
let currentId = 0;
let lastProgress = 0;

function reportProgress(done: number, total: number): void {
  if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
  lastProgress = performance.now();
  reply({ id: currentId, progress: done / total });
}

const ready = instantiate(encodedModule).then((module) => {
  const engine = createEditor(module);
  const reader = new TownReader(engine);
  return { reader, tasks: createTasks(engine, reportProgress, reader) };
});

function isTown(argument: unknown): argument is TownFiles {
  return typeof argument === "object" && argument !== null && "townId" in argument && "files" in argument;
}

function send(id: number, task: Call["task"], answer: unknown): void {
  const key = CHUNKED_LISTS[task];
  if (key) {
    const list = repeats.withoutRepeats(task, ((answer as Record<string, unknown>)[key] as unknown[]).splice(0));
    const size = Math.ceil(list.length / CHUNK_COUNT);
    let chunk: unknown[] = [];
    let count = 0;
    for (const item of list) {
      chunk.push(item);
      // A repeat costs nothing to unpack.
      if (item === null || ++count % size > 0) continue;
      reply({ id, chunk });
      chunk = [];
    }
    reply({ id, chunk });
  }
  reply({ id, answer });
}

async function run({ id, task, args }: Call): Promise<void> {
  try {
    const { reader, tasks } = await ready;
    currentId = id;
    const inputs: unknown[] = [];
    for (const argument of args) inputs.push(isTown(argument) ? await reader.partsOf(argument) : argument);
    send(id, task, await (tasks[task] as (...args: unknown[]) => unknown)(...inputs));
  } catch (error) {
    reply({ id, error: errorText(error) });
  }
}

// A call may wait for the table libraries, and those after it must wait too.
let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Call>) => {
  queue = queue.then(() => run(data));
});
