// Has the core edit a town, and gives the new text of each file that changed.
import type { Edit, Editor, Issue } from "../../../wasm/api/index.js";
import { applyCellEdits } from "../../../wasm/tables/cell-edits.js";
import type { TextFile } from "../state/sources.js";
import type { TownInput } from "./town-reader.js";

export interface EditedFiles {
  /** Why nothing was changed. */
  refusal: Issue | undefined;
  files: TextFile[];
  blockIds: (string | null)[];
}

/** `texts` has the root first, and then the town's CSV and TSV files, of which the core sees only the cells. */
export function editFiles(
  engine: Editor,
  contract: TownInput,
  texts: readonly TextFile[],
  edits: readonly Edit[],
): EditedFiles {
  const { issues, files, blockIds } = engine.edit(contract, edits);
  const edited = files.map(({ path, text, cellEdits }) => {
    const old = texts.find((file) => path === null || file.path === path);
    return { path: path ?? `${old?.path}`, text: text ?? applyCellEdits(old?.text ?? "", cellEdits) };
  });
  return { refusal: issues.find(({ severity }) => severity === "error"), files: edited, blockIds };
}
