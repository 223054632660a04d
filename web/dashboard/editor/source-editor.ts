// The Source tab: one CodeMirror editor for each open file, kept in step with the tab's text and issues.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Issue, SourcePosition } from "../../../wasm/api/index.js";
import { hasSource } from "../state/navigate.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";
import { completionAndHover } from "./completion.js";
import { language } from "./language.js";
import { wrapping } from "./wrapping.js";

function offsetOf(doc: Text, { line, column }: SourcePosition): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + Math.max(0, column - 1));
}

function diagnostic(doc: Text, issue: Issue): Diagnostic {
  const from = offsetOf(doc, issue);
  // A whole record is marked on its first line only.
  const end = Math.min(doc.lineAt(from).to, offsetOf(doc, { line: issue.endLine, column: issue.endColumn }));
  return { from, to: Math.max(from, end), severity: issue.severity, message: issue.message, source: issue.code };
}

/** The file in the editor. Undefined for the contract imported from a mod, which cannot be edited. */
export function shownSource({ content, panels }: Session): Source | undefined {
  return content.kind === "contract" ? content.sources[0] : content.sources.find(({ path }) => path === panels.path);
}

/** The editor of one file, with its own cursor and undo history. */
class FileEditor {
  readonly view: EditorView;
  /** The text that the editor and the session last agreed on, with the file's own line endings. */
  #text: string;
  #issues: readonly Issue[] | undefined;

  constructor(
    private readonly session: Session,
    private readonly source: Source | undefined,
  ) {
    this.#text = source?.text ?? session.contract;
    const isContract = session.content.kind === "contract";
    this.view = new EditorView({
      doc: this.#text,
      extensions: [
        [lineNumbers(), lintGutter(), foldGutter(), highlightActiveLine(), highlightActiveLineGutter()],
        [history(), language, wrapping, bracketMatching(), closeBrackets(), indentOnInput()],
        keymap.of([closeBracketsKeymap, defaultKeymap, searchKeymap, historyKeymap, foldKeymap, lintKeymap].flat()),
        isContract ? completionAndHover(() => session.replay?.description) : [],
        EditorState.readOnly.of(!source),
        EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.transactions.some((transaction) => transaction.docChanged && !transaction.isUserEvent("reload")))
            this.#edited();
        }),
      ],
    });
  }

  #edited(): void {
    const { doc } = this.view.state;
    this.#text = doc.sliceString(0, doc.length, /\r\n?|\n/.exec(this.#text)?.[0]);
    if (this.source) this.session.setText(this.source.path, this.#text);
  }

  /** Replaces only what differs, so that the cursor and the scroll position stay. */
  #reload(text: string): void {
    this.#text = text;
    const before = this.view.state.doc.toString();
    const after = text.replace(/\r\n?/g, "\n");
    const shortest = Math.min(before.length, after.length);
    let from = 0;
    while (from < shortest && before[from] === after[from]) from++;
    let tail = 0;
    while (tail < shortest - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    const changes = { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
    this.view.dispatch({ changes, userEvent: "reload" });
  }

  sync(): void {
    const { session, view } = this;
    const { analysis, panels } = session;
    const text = shownSource(session)?.text ?? session.contract;
    if (text !== this.#text) this.#reload(text);
    // Issues from an older text would be misplaced. Until new ones arrive, CodeMirror moves the old marks with the
    // edits.
    if (analysis.issues !== this.#issues && analysis.parsed?.content === session.content) {
      this.#issues = analysis.issues;
      const file = session.content.kind === "stardew" ? this.source?.path : undefined;
      const own = analysis.issues.filter((issue) => hasSource(issue) && (issue.file ?? undefined) === file);
      view.dispatch(
        setDiagnostics(
          view.state,
          own.map((issue) => diagnostic(view.state.doc, issue)),
        ),
      );
    }
    if (panels.reveal) {
      const anchor = offsetOf(view.state.doc, panels.reveal);
      const { takesFocus } = panels.reveal;
      panels.reveal = null;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      if (takesFocus) view.focus();
    }
  }
}

const editors = new Map<Session, Map<string | undefined, FileEditor>>();

/** The editor of the file that a tab shows. */
export function editorOf(session: Session): FileEditor {
  const source = shownSource(session);
  const files = editors.get(session) ?? new Map<string | undefined, FileEditor>();
  const editor = files.get(source?.path) ?? new FileEditor(session, source);
  editors.set(session, files.set(source?.path, editor));
  return editor;
}

export function destroyClosedEditors(open: readonly Session[]): void {
  for (const [session, files] of editors) {
    if (open.includes(session)) continue;
    for (const { view } of files.values()) view.destroy();
    editors.delete(session);
  }
}
