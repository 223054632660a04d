// The Source tab: one CodeMirror editor for each open file, kept in step with the tab's text and issues.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Issue } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { issuesByFile } from "../state/file-issues.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";
import { differences } from "../state/text-changes.js";
import { cellsIfRead } from "../table/cells.js";
import { completionAndHover, type EditedFile } from "./completion.js";
import { idCommands } from "./id-commands.js";
import { language } from "./language.js";
import { selectionInEditor, withPlainLineEnds } from "./line-ends.js";
import { type Locator, tableLocator, textLocator } from "./locate.js";
import { Bursts, typingStep } from "./typing.js";
import { wrapping } from "./wrapping.js";

const editing = new Compartment();

/** The file in the editor. Undefined for the contract imported from a mod, which cannot be edited. */
export function shownSource({ content, panels }: Session): Source | undefined {
  const chosen = content.sources.find(({ path }) => path === panels.path);
  return chosen ?? (content.kind === "contract" ? content.sources[0] : undefined);
}

function textOf({ analysis }: Session, source: Source | undefined): string {
  return source?.text ?? analysis.parsed?.imported?.contract ?? "";
}

/** An imported contract has no file to keep edits in, and a file that is not decoded would lose letters. */
function isReadOnly(source: Source | undefined): boolean {
  return !source || source.bytes !== undefined;
}

/** The editor of one file, with its own cursor. The undo history is the tab's. */
class FileEditor {
  readonly view: EditorView;
  /** The text that the editor and the session last agreed on, with the file's own line endings. */
  #text: string;
  readonly #bursts = new Bursts();
  #issues: readonly Issue[] | undefined;

  constructor(
    private readonly session: Session,
    private readonly source: Source | undefined,
  ) {
    this.#text = textOf(session, source);
    this.view = new EditorView({
      doc: this.#text,
      extensions: [
        [lineNumbers(), lintGutter(), foldGutter(), highlightActiveLine(), highlightActiveLineGutter()],
        EditorView.domEventHandlers({ beforeinput: (event) => this.#undoFromMenu(event) }),
        isTable(source?.path ?? "") ? [] : [language, wrapping, bracketMatching(), closeBrackets(), indentOnInput()],
        keymap.of([closeBracketsKeymap, defaultKeymap, searchKeymap, foldKeymap, lintKeymap].flat()),
        completionAndHover(() => this.#describedFile()),
        idCommands(session, source?.path),
        editing.of(EditorState.readOnly.of(isReadOnly(source))),
        EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
        EditorView.updateListener.of(({ transactions }) => {
          for (const transaction of transactions) this.#record(transaction);
        }),
      ],
    });
  }

  #describedFile(): EditedFile | undefined {
    const { content, contract } = this.session;
    const path = this.source?.path;
    if (content.kind !== "contract" || path === undefined || isTable(path)) return;
    return { contract, path, isRoot: path === content.sources[0]?.path };
  }

  /** Undefined until a table's cells have been read. */
  #locator(source: Source | undefined): Locator | undefined {
    const { doc } = this.view.state;
    if (!source || !isTable(source.path)) return textLocator(doc);
    const cells = cellsIfRead(source);
    return cells && tableLocator(doc, cells);
  }

  #record(transaction: Transaction): void {
    const burst = this.#bursts.of(transaction);
    if (!this.source || !transaction.docChanged || transaction.isUserEvent("reload")) return;
    const { step, text } = typingStep(this.source.path, this.#text, transaction);
    if (text === this.#text) return;
    this.#text = text;
    this.session.take(step, burst);
  }

  /** The browser's own Edit menu, or a phone's gesture. The keys are handled for the whole page. */
  #undoFromMenu({ inputType }: InputEvent): boolean {
    if (inputType !== "historyUndo" && inputType !== "historyRedo") return false;
    if (this.view.hasFocus) this.session.undoRedo(inputType === "historyUndo" ? "undo" : "redo");
    return true;
  }

  /** Replaces only what differs, so that the cursor and the scroll position stay in place. */
  #reload(text: string): void {
    this.#text = text;
    const changes = differences(this.view.state.doc.toString(), withPlainLineEnds(text));
    this.view.dispatch({ changes, userEvent: "reload" });
  }

  #restoreCursor(path: string): void {
    const cursor = this.session.cursors.get(path);
    this.session.cursors.delete(path);
    if (cursor?.text !== this.#text) return;
    this.view.dispatch({ selection: selectionInEditor(cursor.text, cursor.selection), scrollIntoView: true });
  }

  sync(): void {
    const { session, view } = this;
    const { analysis, panels } = session;
    const source = shownSource(session);
    const text = textOf(session, source);
    if (text !== this.#text) this.#reload(text);
    if (source) this.#restoreCursor(source.path);
    if (isReadOnly(source) !== view.state.readOnly)
      view.dispatch({ effects: editing.reconfigure(EditorState.readOnly.of(isReadOnly(source))) });
    // Issues from an older text would be misplaced. Until new ones arrive, CodeMirror moves the old marks with the
    // edits.
    const hasNewIssues = analysis.issues !== this.#issues && analysis.parsed?.content === session.content;
    const locate = (hasNewIssues || panels.reveal) && this.#locator(source);
    if (!locate) return;
    if (hasNewIssues) {
      this.#issues = analysis.issues;
      const own = issuesByFile(session).get(source?.path) ?? [];
      const marks = own.map((issue) => ({
        ...locate(issue),
        severity: issue.severity,
        message: issue.message,
        source: issue.code,
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    }
    if (panels.reveal) {
      const anchor = locate(panels.reveal).from;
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
