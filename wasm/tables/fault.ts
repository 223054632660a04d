import type { TableFault } from "../api/types/parts.js";

/** Stops the reading of a table. `readCells` catches it, and answers with its fault. */
export class Unreadable extends Error {
  readonly fault: TableFault;

  constructor(message: string, details: Partial<TableFault> = {}) {
    super(message);
    this.fault = { code: "table-unreadable", message, ...details };
  }
}
