// The page's side of the engine's worker: each call is a message, answered through a promise. The worker runs calls one
// at a time, in order.
import { type Call, CHUNKED_LISTS, type Reply, type Sent } from "./protocol.js";
import { RepeatFiller } from "./repeats.js";
import type { Tasks } from "./tasks.js";
import EngineWorker from "./worker.js?worker";

export class Cancelled extends Error {}

interface Pending {
  call: Call;
  /** The items of the chunks that have arrived. */
  items: unknown[];
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** The worker starts at the first call. */
export class Engine {
  #worker: Worker | null = null;
  #lastId = 0;
  readonly #pending = new Map<number, Pending>();
  readonly #repeats = new RepeatFiller();

  constructor(private readonly onProgress?: (fraction: number) => void) {}

  call<Task extends keyof Tasks>(
    task: Task,
    ...args: Sent<Parameters<Tasks[Task]>>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return new Promise((resolve, reject) => {
      this.#send({ call: { id: ++this.#lastId, task, args }, items: [], resolve, reject });
    });
  }

  /** Cancels the running call. It is synchronous, so the worker must be terminated; queued calls go to a new one. */
  cancel(): void {
    const [running, ...waiting] = this.#end();
    running?.reject(new Cancelled("It was cancelled."));
    for (const pending of waiting) this.#send({ ...pending, items: [] });
  }

  #send(pending: Pending): void {
    this.#worker ??= this.#start();
    this.#pending.set(pending.call.id, pending);
    this.#worker.postMessage(pending.call);
  }

  #end(): Pending[] {
    const unanswered = [...this.#pending.values()];
    this.#worker?.terminate();
    this.#worker = null;
    this.#pending.clear();
    return unanswered;
  }

  #start(): Worker {
    const worker = new EngineWorker();
    worker.onmessage = (event: MessageEvent<Reply>) => this.#receive(event.data);
    worker.onerror = (event) => {
      for (const { reject } of this.#end())
        reject(new Error(event.message || "The engine could not be loaded. Is the page's server running?"));
    };
    return worker;
  }

  #receive(reply: Reply): void {
    const pending = this.#pending.get(reply.id);
    if (!pending) return;
    if ("progress" in reply) {
      this.onProgress?.(reply.progress);
    } else if ("chunk" in reply) {
      for (const item of reply.chunk) pending.items.push(item);
    } else if ("error" in reply) {
      this.#pending.delete(reply.id);
      pending.reject(new Error(reply.error));
    } else {
      this.#pending.delete(reply.id);
      const { task } = pending.call;
      const key = CHUNKED_LISTS[task];
      const list = key && { [key]: this.#repeats.withRepeats(task, pending.items) };
      pending.resolve(list ? { ...(reply.answer as object), ...list } : reply.answer);
    }
  }
}

/** Shared by everything except verify, diff and a log's check, which each get their own worker so that they block nothing. */
export const engine = new Engine();
