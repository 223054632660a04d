// The Source tab: one CodeMirror editor for each open file, kept in step with the tab's text and issues.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Issue } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { issuesByFile } from "../state/file-issues.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";
import { cellsIfRead } from "../table/cells.js";
import { completionAndHover, type EditedFile } from "./completion.js";
import { idCommands } from "./id-commands.js";
import { language } from "./language.js";
import { type Locator, tableLocator, textLocator } from "./locate.js";
import { wrapping } from "./wrapping.js";

/** Past this many differing letters a diff is made roughly, and so stays quick. */
const DIFF_SCAN_LIMIT = 2000;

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
    this.#text = textOf(session, source);
    this.#replacements = this.#countReplacements();
    this.view = new EditorView({
      doc: this.#text,
      extensions: [
        [lineNumbers(), lintGutter(), foldGutter(), highlightActiveLine(), highlightActiveLineGutter()],
        history(),
        isTable(source?.path ?? "") ? [] : [language, wrapping, bracketMatching(), closeBrackets(), indentOnInput()],
        keymap.of([closeBracketsKeymap, defaultKeymap, searchKeymap, historyKeymap, foldKeymap, lintKeymap].flat()),
        completionAndHover(() => this.#describedFile()),
        idCommands(session, source?.path),
        editing.of(EditorState.readOnly.of(isReadOnly(source))),
        EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.transactions.some((transaction) => transaction.docChanged && !transaction.isUserEvent("reload")))
            this.#edited();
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
    const text = textOf(session, source);
    const replacements = this.#countReplacements();
    // Undo takes back only what was done in this window, and never a save on disk or another window's typing.
    if (text !== this.#text) this.#reload(text, replacements === this.#replacements && !view.state.readOnly);
    this.#replacements = replacements;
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
