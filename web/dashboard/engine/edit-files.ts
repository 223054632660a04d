// Has the core edit a town, and gives the new text of each file that changed.
import type { Edit, Issue, Townclock } from "../../../wasm/api/index.js";
import type { TextFile } from "../state/sources.js";
import type { TownInput } from "./town-reader.js";

export interface EditedFiles {
  /** Why nothing was changed. */
  refusal: Issue | undefined;
  files: TextFile[];
  blockIds: (string | null)[];
}

/** `texts` has the root first, and then the town's CSV and TSV files, of which the core sees only the cells. */
export async function editFiles(
  engine: Townclock,
  contract: TownInput,
  texts: readonly TextFile[],
  edits: readonly Edit[],
): Promise<EditedFiles> {
  const { issues, files, blockIds } = engine.edit(contract, edits);
  const edited = files.map(({ path, text }) => ({ path: path ?? texts[0]?.path ?? "", text: text ?? "" }));
  return { refusal: issues[0], files: edited, blockIds };
}
