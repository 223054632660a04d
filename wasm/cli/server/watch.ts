import { watchFile } from "node:fs";
import type { ServerResponse } from "node:http";

const POLL_MS = 100;

/**
 * Returns a function that makes a response an event stream, with a message at each save, and a "missing" event when
 * the file goes.
 * Polling the path, unlike a watch on the file, survives saves by rename, links and shared folders.
 */
export function watchSaves(file: string): (response: ServerResponse) => void {
  const listeners = new Set<ServerResponse>();
  watchFile(file, { interval: POLL_MS, persistent: false }, (stats) => {
    const message = stats.nlink === 0 ? "event: missing\ndata: missing" : "data: saved";
    for (const listener of listeners) listener.write(`${message}\n\n`);
  });
  return (response) => {
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
    if (response.req.method === "HEAD") response.end();
    else listeners.add(response.on("close", () => listeners.delete(response)));
  };
}
