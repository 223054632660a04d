import type { Family } from "./entry.js";

export const VERIFY: Family = {
  title: "Searching every day",
  entries: [],
};
