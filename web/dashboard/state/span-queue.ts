// Connects edits of spans to a session: finds the spans on screen, and queues changes to them.
import type { MinuteRange, Scenario } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import type { Draft } from "./draft.js";
import { memo, sameJson } from "./memo.js";
import { notify } from "./notices.js";
import { type Edit, identify, withRange } from "./scenario-edits.js";
import type { Session } from "./session.js";
import { flatten, rangeOf, type SpanId, type Spans, spansOf } from "./spans.js";

/** Edited spans, with the one that was added and any new values for the scenario's other fields. */
export type Outcome = Spans & { added?: SpanId; settings?: Scenario };
/** It throws, or rejects, with the reason to change nothing. */
export type Change = (spans: Spans) => Outcome | Promise<Outcome>;
/** Hears why a change was refused, or null, once what it led to is on screen. */
export type Done = (complaint: string | null) => void;

/** The run on screen can be some edits behind the session, so each scenario's draft is remembered. */
const drafts = new WeakMap<Scenario, Draft | undefined>();
const cachedSpans = memo(spansOf);

export function shownSpans(session: Session, { run }: Replay): Spans {
  const { scenario, draft, analysis } = session;
  if (scenario && typeof scenario === "object") drafts.set(scenario, draft);
  const shown = analysis.shown?.scenario;
  return cachedSpans(run, shown && typeof shown === "object" ? drafts.get(shown) : undefined);
}

/** False while the text is broken. No edit could be played then, so each would overwrite the one before. */
export function canEdit({ analysis }: Session): boolean {
  return Boolean(analysis.parsed?.description.calendar);
}

function editOf(session: Session, before: Spans, outcome: Outcome, opensForm: boolean): Edit | null {
  const edit = flatten(outcome, outcome.settings);
  if (JSON.stringify(edit) === JSON.stringify(flatten(before))) return null;
  const open = session.panels.span && identify(before, session.panels.span);
  return { ...edit, span: opensForm ? outcome.added : (open ?? undefined) };
}

/** A scenario through all its edits. An undo, or the choice of another scenario, starts a new series. */
interface Series {
  latest: ScenarioChoice;
}

const series = new WeakMap<Session, Series>();

function seriesOf(session: Session): Series {
  const known = series.get(session);
  const current = known && sameJson(known.latest, session.scenario) ? known : { latest: session.scenario };
  series.set(session, current);
  return current;
}

/** Queues a change, which gets the spans as they are after the changes before it. An open form stays on its span. */
export function editSpans(session: Session, change: Change, options: { opensForm?: boolean; done?: Done } = {}): void {
  const { opensForm = false, done = (complaint) => complaint && notify(complaint) } = options;
  let complaint: string | null = null;
  const own = seriesOf(session);
  session.edit(async (run, draft) => {
    // In another series the same id may be another span's.
    if (seriesOf(session) !== own) return null;
    try {
      if (!canEdit(session)) throw new Error("The what-if cannot be changed until the contract's text can be read.");
      const spans = spansOf(run, draft);
      const edit = editOf(session, spans, await change(spans), opensForm);
      if (edit) own.latest = edit.scenario;
      return edit;
    } catch (error) {
      complaint = errorText(error);
      return null;
    }
  }, opensForm);
  session.whenPlayed(() => done(complaint));
}

/** A change to a span's range. It does nothing if the span has gone. */
export function moving(
  span: SpanId,
  move: (old: MinuteRange, spans: Spans) => MinuteRange | Promise<MinuteRange>,
): Change {
  return async (spans) => {
    const old = rangeOf(spans, span);
    return old ? withRange(spans, span, await move(old, spans)) : spans;
  };
}
