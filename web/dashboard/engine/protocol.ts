// The messages between the page (client.ts) and the engine's worker (worker.ts).
import type { Tasks } from "./tasks.js";

export interface Call {
  id: number;
  task: keyof Tasks;
  args: unknown[];
}

export type Reply = { id: number } & (
  | { progress: number }
  /** Part of the answer's long list, sent ahead of the answer. */
  | { chunk: unknown[] }
  | { answer: unknown }
  | { error: string }
);

/** The list in a task's answer that is sent in chunks, because unpacking one large message would block typing. */
export const CHUNKED_LISTS: Partial<Record<keyof Tasks, string>> = {
  describe: "npcs",
  simulate: "npcs",
  occupancy: "places",
};
