// A file that is not UTF-8 does not say what it is, so the user chooses, with a line of it as a preview.
import { html, nothing } from "lit";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { isUndecoded, type Source, withText } from "../state/sources.js";
import { type Option, select } from "./controls.js";

/** What Windows calls "ANSI" in each region. The values are TextDecoder's names. */
const ENCODINGS: Option[] = [
  ["windows-1252", "Western European (Windows-1252)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["windows-874", "Thai (Windows-874)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["gbk", "Simplified Chinese (GBK)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["utf-8", "UTF-8, with � for what is damaged"],
];

const choice = { encoding: "windows-1252" };

const decode = memo((bytes: Uint8Array, encoding: string) => new TextDecoder(encoding).decode(bytes));

/** The first letter that is not ASCII, with its neighbours. */
function sample(text: string): string {
  const at = Math.max(0, text.search(/\P{ASCII}/u));
  const before = text.slice(Math.max(0, at - 16), at).split(/[\r\n]/);
  return `${before.at(-1)}${text.slice(at, at + 20).split(/[\r\n]/)[0]}`.trim();
}

export function encodingBanner(session: Session, source: Source | undefined): unknown {
  if (!source?.bytes || !isUndecoded(source)) return nothing;
  const text = decode(source.bytes, choice.encoding);
  const convert = (): void => session.update({ content: withText(session.content, source.path, text) });
  return html`<div class="banner encoding" role="group" aria-label="Encoding">
    <span><b>This file is not UTF-8.</b> To edit it, choose the encoding in which this reads right: <code>${sample(text)}</code></span>
    ${select("Read it as", ENCODINGS, choice.encoding, (encoding) => setState(choice, { encoding }))}
    <button type="button" @click=${convert}>Convert to UTF-8</button></div>`;
}
