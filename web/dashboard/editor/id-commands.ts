// Source's keys for the id at the cursor: F2 renames it, and F12, or a click with Ctrl or Cmd, goes to its definition.
import type { Extension, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { SourcePosition } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { askForRename } from "../forms/rename-form.js";
import { goToDefinition, positionInTown } from "../state/find-id.js";
import type { Session } from "../state/session.js";
import { cellsOf } from "../table/cells.js";
import { cellAt } from "./locate.js";

export function idCommands(session: Session, path: string | undefined): Extension {
  const positionOf = async (doc: Text, offset: number): Promise<SourcePosition> => {
    const table = session.content.sources.find((source) => source.path === path && isTable(path));
    const { number, from } = doc.lineAt(offset);
    const at = table ? cellAt(doc, await cellsOf(table), offset) : { line: number, column: offset - from + 1 };
    return positionInTown(session, path, at);
  };
  const command =
    (act: (session: Session, at: SourcePosition) => unknown) =>
    ({ state }: EditorView, offset = state.selection.main.from): boolean => {
      void positionOf(state.doc, offset).then((at) => act(session, at));
      return true;
    };
  const [rename, follow] = [command(askForRename), command(goToDefinition)];
  return [
    keymap.of([
      { key: "F2", run: (view) => rename(view) },
      { key: "F12", run: (view) => follow(view) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
        return offset !== null && follow(view, offset);
      },
    }),
  ];
}
