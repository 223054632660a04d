import encodedModule from "#generated/editor-wasm.js";
import { townConverter } from "../../wasm/api/arguments.js";
import { createEditor } from "../../wasm/api/editor.js";
import { instantiate } from "../../wasm/api/module.js";
import { readCells } from "../../wasm/tables/index.js";
import { isTable } from "../../wasm/tables/is-table.js";

const withCells = (part) =>
  isTable(part.path) && !part.cells ? { ...part, cells: readCells(part, editor.decode) } : part;

/** The dashboard's engine, taking tables as the package does. */
export const editor = createEditor(await instantiate(encodedModule), townConverter(withCells));
