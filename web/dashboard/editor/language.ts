// Highlighting, indentation and folding for JSON with comments.
import { foldService, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

/** CodeMirror's own JSON grammar has no comments or trailing commas, and contracts may have both. */
const jsonWithComments = StreamLanguage.define<{ inComment: boolean; depth: number }>({
  name: "jsonc",
  startState: () => ({ inComment: false, depth: 0 }),
  token(stream, state) {
    if (state.inComment || stream.match("/*")) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return stream.match(/^\s*:/, false) ? "propertyName" : "string";
    if (stream.match(/^(?:-?\d[\d.eE+-]*|true|false|null)/)) return "number";
    const letter = stream.next() ?? "";
    if ("{[".includes(letter)) state.depth++;
    if ("}]".includes(letter)) state.depth--;
    return "punctuation";
  },
  indent: (state, after, context) => Math.max(0, state.depth - (/^[}\]]/.test(after) ? 1 : 0)) * context.unit,
  languageData: {
    commentTokens: { line: "//" },
    closeBrackets: { brackets: ["[", "{", '"'] },
    indentOnInput: /^\s*[}\]]$/,
  },
});

/** Folds are recomputed on every keystroke, so the search for a fold's end is bounded. */
const MAX_FOLD_LINES = 2000;

/** Folds a line that opens a bracket, down to the next line that is indented no deeper. */
function foldByIndent(state: EditorState, lineStart: number): { from: number; to: number } | null {
  const first = state.doc.lineAt(lineStart);
  if (!/[{[]\s*$/.test(first.text)) return null;
  const depth = first.text.search(/\S/);
  let from = first.to + 1;
  for (const text of state.doc.iterLines(
    first.number + 1,
    Math.min(state.doc.lines + 1, first.number + MAX_FOLD_LINES),
  )) {
    const indent = text.search(/\S/);
    if (indent >= 0 && indent <= depth) return from > first.to + 1 ? { from: first.to, to: from + indent } : null;
    from += text.length + 1;
  }
  return null;
}

const colours = HighlightStyle.define([
  { tag: tags.propertyName, class: "json-key" },
  { tag: tags.string, class: "json-string" },
  { tag: tags.number, class: "json-literal" },
  { tag: tags.comment, class: "json-comment" },
]);

export const language: Extension = [jsonWithComments, syntaxHighlighting(colours), foldService.of(foldByIndent)];
