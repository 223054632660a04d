// Asks the core which id is written somewhere, and goes to where it is defined.
import type { FoundId, IdQuery, IdRef, SourcePosition } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import { dismissTopic, notify } from "./notices.js";
import type { Session } from "./session.js";
import { isInParts } from "./sources.js";

const TOPIC = "id";

function tell(text: string): undefined {
  notify(text, { topic: TOPIC });
}

/** As a designer writes it. */
export function idText({ of, id }: IdRef): string {
  return of === "ownPlace" ? `@${id}` : id;
}

/** The core knows a lone JSON file by no name. */
export function positionInTown({ content }: Session, path: string | undefined, at: SourcePosition): SourcePosition {
  return { ...at, file: isInParts(content) || content.kind === "stardew" ? path : undefined };
}

/** Undefined, after saying why, if there is none. Undefined too if the text has changed meanwhile. */
export async function findId(session: Session, query: IdQuery): Promise<FoundId | undefined> {
  const { content, contract } = session;
  dismissTopic(TOPIC);
  if (content.kind === "stardew" && "line" in query && query.file)
    return tell("Ids can be followed and renamed in a town's files, but not in a mod's.");
  try {
    const { found, issues } = await engine.call("findId", contract, query);
    if (session.contract !== contract) return;
    const fault = issues.find(({ severity }) => severity === "error");
    return found ?? tell(fault ? `No id can be found here. ${fault.message}` : "There is no id here.");
  } catch (error) {
    return tell(errorText(error));
  }
}

export async function goToDefinition(session: Session, at: SourcePosition): Promise<void> {
  const found = await findId(session, at);
  if (found?.definition) session.showSource(found.definition);
  else if (found) tell(`Nothing declares “${idText(found)}”.`);
}
