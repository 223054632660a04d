// Share links. The fragment is `#v1=` and a `Shared` as JSON, deflated, in base64url. Version 1 must always open.

import { deflateSync, Inflate, strToU8 } from "fflate";
import { fromBase64 } from "../../../wasm/api/module.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { readDraft } from "./draft.js";
import { type PackedFile, toBase64, unpackFiles } from "./packed-files.js";
import type { ViewState } from "./session.js";
import type { OpenedFile } from "./sources.js";
import type { WhatIf } from "./work.js";

export interface Shared extends Omit<ViewState, "whatIfId"> {
  name: string;
  /** For a town in parts, its root: all that a page which knows no parts can show. */
  contract: string;
  /** A town in parts, the root first. */
  files?: PackedFile[];
  /** Present when the scenario is a what-if. */
  whatIf?: Pick<WhatIf, "name" | "draft">;
}

export type OpenedLink = Omit<Shared, "contract" | "files"> & { files: OpenedFile[] };

const VERSION = 1;
/** Enough for the largest contract once escaped. It stops a crafted link from exhausting memory. */
const MAX_INFLATED_LENGTH = 160 * 2 ** 20;
const CHUNK = 8192;

export function toFragment(shared: Shared): string {
  const bytes = deflateSync(strToU8(JSON.stringify(shared)), { level: 9 });
  const base64 = toBase64(bytes);
  return `#v${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length && text.length <= MAX_INFLATED_LENGTH; at += CHUNK) {
    inflater.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
  }
  return text;
}

/** The fragment of a pasted share link, which a mail or a chat may have wrapped or put in brackets. */
export function fragmentIn(pasted: string): string | undefined {
  return /^[\s<("']*(?:\w+:\/\/[^#\s]*)?(#v\d+=[\w\s-]*)/.exec(pasted)?.[1]?.replace(/\s/g, "");
}

/** Null for a fragment that is not a share link. Throws for one that cannot be opened. */
export function fromFragment(fragment: string): OpenedLink | null {
  const [, version, payload = ""] = /^#v(\d+)=(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) return null;
  if (Number(version) !== VERSION) throw new Error("This link was made by a newer Townclock than this one.");
  try {
    const bytes = fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const { name: given, contract, files, scenario, npcId, minute, whatIf } = JSON.parse(inflate(bytes));
    if (typeof contract !== "string") throw new TypeError("It holds no contract.");
    const name = typeof given === "string" ? given : "shared.json";
    return {
      name,
      // A link with no files holds JSON, whatever its tab was called.
      files: files ? unpackFiles(files) : [{ path: isTable(name) ? `${name}.json` : name, text: contract }],
      scenario: ["string", "object"].includes(typeof scenario) ? scenario : null,
      whatIf: typeof whatIf?.name === "string" ? { name: whatIf.name, draft: readDraft(whatIf.draft) } : undefined,
      npcId: typeof npcId === "string" ? npcId : null,
      minute: Number.isFinite(minute) ? minute : null,
    };
  } catch (cause) {
    throw new Error("This link is damaged. It may have been cut short when it was copied.", { cause });
  }
}
