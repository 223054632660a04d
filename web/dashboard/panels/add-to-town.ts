import { nothing } from "lit";
import type { Session } from "../state/session.js";

export function addToTownMenu(_session: Session): unknown {
  return nothing;
}
