// The cells of a tab's tables. The worker reads each when it is first needed, so a table that is not looked at costs
// the page nothing.
import type { Cells } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import { townFile } from "../state/contract.js";
import { redraw } from "../state/redraw.js";
import type { TownFile } from "../state/sources.js";

interface Reading {
  done: Promise<Cells>;
  cells?: Cells;
}

const readings = new WeakMap<TownFile, Reading>();
let finishedCount = 0;

function readingOf(file: TownFile): Reading {
  const reading: Reading = readings.get(file) ?? {
    done: engine
      .call("cellsOf", townFile(file))
      .catch((error): Cells => ({ fault: { code: "table-unreadable", message: errorText(error) } }))
      .then((cells) => {
        reading.cells = cells;
        finishedCount++;
        redraw();
        return cells;
      }),
  };
  readings.set(file, reading);
  return reading;
}

export function cellsOf(file: TownFile): Promise<Cells> {
  return readingOf(file).done;
}

/** Undefined until they have been read, and then the page is drawn again. */
export function cellsIfRead(file: TownFile): Cells | undefined {
  return readingOf(file).cells;
}

/** Changes whenever `cellsIfRead` has a new answer, for what is drawn only on a change. */
export function tablesRead(): number {
  return finishedCount;
}
