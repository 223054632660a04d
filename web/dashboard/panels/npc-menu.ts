import { nothing } from "lit";
import type { Session } from "../state/session.js";

export function npcMenu(_session: Session, _npcId: string): unknown {
  return nothing;
}
