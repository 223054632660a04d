import { fromBase64 } from "../../../wasm/api/module.js";
import type { SentTown } from "../../../wasm/api/sent-town.js";
import { engine } from "../engine/client.js";
import type { FollowedFile, Following } from "../state/following.js";

/** Decodes a served town or a report's, and gives it to its tab. Throws for a file that is too large. */
export async function loadFollowed(following: Following, file: FollowedFile, town: SentTown): Promise<void> {
  const sent = "files" in town ? town.files : [{ path: town.name, base64: town.base64 }];
  const raw = sent.map(({ base64, ...rest }) => ({ ...rest, bytes: fromBase64(base64) }));
  const { files, problems } = await engine.call("decodeFiles", raw);
  const refused = problems.find(({ issue }) => issue.code === "limit-exceeded");
  if (refused) throw new Error(`${refused.path}: ${refused.issue.message}`);
  following.load({ ...file, name: town.name }, files);
}
