/** The routes that `serve --write` adds. They let a save through only if it is from the server's own page. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { FileToSave, SaveRequest } from "../../api/sent-town.js";
import { print } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { type Route, send } from "./route.js";
import type { TownWriter } from "./town-writer.js";

/** Room for the largest file that the core reads, in base64. */
const MAX_BODY_SIZE = 96 * 2 ** 20;
const MAX_TAB_ID_LENGTH = 100;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The handler has checked that the host is this machine. Another port of it is another site. */
function isOwnOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin?.toLowerCase() === `http://${headers.host?.toLowerCase()}`;
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const given = Buffer.from(`${headers["townclock-token"]}`);
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

/** A body is never longer than its stated length, so one that is too large is refused before any of it is kept. */
async function readBody(request: IncomingMessage): Promise<string> {
  const length = request.headers["content-length"];
  if (length === undefined) throw new Refusal(411, "A save must state its length.");
  if (Number(length) > MAX_BODY_SIZE) throw new Refusal(413, "One save may hold at most 96 MiB.");
  return Buffer.concat(await request.toArray()).toString();
}

/** Decoding skips what is not base64, which would write a damaged file. */
function isBase64(text: unknown): boolean {
  return typeof text === "string" && Buffer.from(text, "base64").toString("base64") === text;
}

function isFileToSave(file: Partial<FileToSave> | null): boolean {
  return typeof file?.path === "string" && typeof file.replaces === "string" && isBase64(file.base64);
}

function parseSave(body: string): SaveRequest {
  try {
    const { town, tabId, files } = JSON.parse(body) as SaveRequest;
    const isNamed = typeof town === "string" && typeof tabId === "string" && tabId.length <= MAX_TAB_ID_LENGTH;
    const isEachOnce = new Set(files.map(({ path }) => path)).size === files.length;
    if (isNamed && isEachOnce && files.every(isFileToSave)) return { town, tabId, files };
  } catch {}
  throw new Refusal(400, "A save is { town, tabId, files: [{ path, base64, replaces }] }, with each path once.");
}

export function saveRoutes(writer: TownWriter): { sendToken: Route; save: Route } {
  const token = randomBytes(32).toString("hex");
  const readSave = async (request: IncomingMessage): Promise<SaveRequest> => {
    if (request.method !== "POST") throw new Refusal(405, "A save is posted.");
    if (!isOwnOrigin(request)) throw new Refusal(403, "Only this server's own page may save.");
    if (!hasToken(request, token)) throw new Refusal(403, "The token is not this server's.");
    return parseSave(await readBody(request));
  };
  return {
    // No answer has a CORS header, so a browser lets no other site read this.
    sendToken: (response) => send(response, 200, JSON.stringify({ token }), "application/json"),
    async save(response) {
      response.setHeader("Allow", "POST");
      try {
        const result = await writer.save(await readSave(response.req));
        print(result.saved.map((path) => `Saved ${printable(path)}\n`));
        send(response, result.problems.length > 0 ? 409 : 200, JSON.stringify(result), "application/json");
      } catch (error) {
        send(response, error instanceof Refusal ? error.status : 500, (error as Error).message);
      }
    },
  };
}
