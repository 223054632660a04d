// The Source tab: one CodeMirror editor for each open file, kept in step with the tab's text and issues.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Text, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Issue, SourcePosition } from "../../../wasm/api/index.js";
import { hasSource } from "../state/navigate.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";
import { completionAndHover } from "./completion.js";
import { language } from "./language.js";
import { wrapping } from "./wrapping.js";

/** Past this many differing letters a diff is made roughly, and so stays quick. */
const DIFF_SCAN_LIMIT = 2000;

const editing = new Compartment();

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

/** An imported contract has no file to keep edits in, and a file that is not decoded would lose letters. */
function isReadOnly(source: Source | undefined): boolean {
  return !source || source.bytes !== undefined;
}

/** The editor of one file, with its own cursor and undo history. */
class FileEditor {
  readonly view: EditorView;
  /** The text that the editor and the session last agreed on, with the file's own line endings. */
  #text: string;
  /** How many of the file's replacements from outside the editor has taken in. */
  #replacements: number;
  #issues: readonly Issue[] | undefined;

  constructor(
    private readonly session: Session,
    private readonly source: Source | undefined,
  ) {
    this.#text = source?.text ?? session.contract;
    this.#replacements = this.#countReplacements();
    this.view = new EditorView({
      doc: this.#text,
      extensions: [
        [lineNumbers(), lintGutter(), foldGutter(), highlightActiveLine(), highlightActiveLineGutter()],
        [history(), language, wrapping, bracketMatching(), closeBrackets(), indentOnInput()],
        keymap.of([closeBracketsKeymap, defaultKeymap, searchKeymap, historyKeymap, foldKeymap, lintKeymap].flat()),
        completionAndHover(() => session.content.kind === "contract"),
        editing.of(EditorState.readOnly.of(isReadOnly(source))),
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

  #countReplacements(): number {
    return this.source ? this.session.replacementsOf(this.source.path) : 0;
  }

  /** Replaces only what differs, so that the cursor, the scroll position and the undo history stay in place. */
  #reload(text: string, isUndoable: boolean): void {
    this.#text = text;
    const after = text.replace(/\r\n?/g, "\n");
    const changes = diff(this.view.state.doc.toString(), after, { scanLimit: DIFF_SCAN_LIMIT }).map((change) => ({
      from: change.fromA,
      to: change.toA,
      insert: after.slice(change.fromB, change.toB),
    }));
    this.view.dispatch({ changes, userEvent: "reload", annotations: Transaction.addToHistory.of(isUndoable) });
  }

  sync(): void {
    const { session, view } = this;
    const { analysis, panels } = session;
    const source = shownSource(session);
    const text = source?.text ?? session.contract;
    const replacements = this.#countReplacements();
    // Undo takes back only what was done in this window, and never a save on disk or another window's typing.
    if (text !== this.#text) this.#reload(text, replacements === this.#replacements && !view.state.readOnly);
    this.#replacements = replacements;
    if (isReadOnly(source) !== view.state.readOnly)
      view.dispatch({ effects: editing.reconfigure(EditorState.readOnly.of(isReadOnly(source))) });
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

export function isEditorFocused(): boolean {
  return Boolean(document.activeElement?.closest(".cm-editor"));
}

export function destroyClosedEditors(open: readonly Session[]): void {
  for (const [session, files] of editors) {
    if (open.includes(session)) continue;
    for (const { view } of files.values()) view.destroy();
    editors.delete(session);
  }
}
