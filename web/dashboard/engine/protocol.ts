import type { Tasks } from "./tasks.js";

export interface Call {
  id: number;
  task: keyof Tasks;
  args: unknown[];
}

export type Reply = { id: number } & (
  | { progress: number }
  /** A slice of the answer's `npcs`, sent ahead of it. */
  | { npcs: unknown[] }
  | { answer: unknown }
  | { error: string }
);
