// Says what an undo or a redo did, unless it happened in the text before the user's eyes.
import type { Direction } from "./history.js";
import { dismissTopic, notify } from "./notices.js";
import type { Session } from "./session.js";
import type { Step } from "./step.js";

const TOPIC = "undo";

function isInSight({ texts, whatIfs, root }: Step, { panels, content }: Session): boolean {
  const shown = panels.path ?? (content.kind === "contract" ? content.sources[0]?.path : undefined);
  if (whatIfs?.size || root || panels.stage !== "source" || shown === undefined) return false;
  return texts?.size === 1 && texts.has(shown) && document.querySelector(".cm-editor:focus-within") !== null;
}

export function tellOfStep(session: Session, direction: Direction, step: Step): void {
  dismissTopic(TOPIC);
  if (isInSight(step, session)) return;
  const [path] = step.texts?.keys() ?? [];
  const { history } = session;
  const latest = history.next("undo");
  notify(`${direction === "undo" ? "Undone" : "Redone"}: ${step.label}.`, {
    topic: TOPIC,
    holds: () => history.next("undo") === latest,
    action: path === undefined ? undefined : { label: "Show the file", run: () => session.showFile(path) },
  });
}
