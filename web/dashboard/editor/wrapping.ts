import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANGING_INDENT = 4;
const MAX_INDENT = 24;

function hangingIndents({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from } of viewportLineBlocks) {
    const line = state.doc.lineAt(from);
    const indent = countColumn(line.text, state.tabSize, Math.max(0, line.text.search(/\S/)));
    builder.add(
      line.from,
      line.from,
      Decoration.line({ attributes: { style: `--hanging-indent:${Math.min(indent, MAX_INDENT) + HANGING_INDENT}ch` } }),
    );
  }
  return builder.finish();
}

/** Wraps long lines with a hanging indent, because contracts often put a whole record on one line. */
export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: hangingIndents(view),
      update({ docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.indents = hangingIndents(view);
      },
    }),
    { decorations: ({ indents }) => indents },
  ),
];
