import type { Family } from "./entry.js";

export const STARDEW: Family = {
  title: "Stardew Valley import",
  entries: [],
};
