import type { Extension } from "@codemirror/state";
import type { Session } from "../state/session.js";

export function idCommands(_session: Session, _path: string | undefined): Extension {
  return [];
}
