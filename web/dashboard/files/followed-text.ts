import { fromBase64 } from "../../../wasm/api/module.js";
import type { SentTown } from "../../../wasm/api/sent-town.js";
import { engine } from "../engine/client.js";
import type { OpenedFile } from "../state/sources.js";

/** Decodes a served town or a report's. Throws for a file that is too large. */
export async function decodeSent(town: SentTown): Promise<OpenedFile[]> {
  const sent = "files" in town ? town.files : [{ path: town.name, base64: town.base64 }];
  const raw = sent.map(({ base64, ...rest }) => ({ ...rest, bytes: fromBase64(base64), isFromDisk: true }));
  const { files, problems } = await engine.call("decodeFiles", raw);
  const refused = problems.find(({ issue }) => issue.code === "limit-exceeded");
  if (refused) throw new Error(`${refused.path}: ${refused.issue.message}`);
  return files;
}
