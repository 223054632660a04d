import type { ServerResponse } from "node:http";
import type { Townclock } from "../../api/index.js";
import { statOf } from "../../node/paths.js";
import { watchTown } from "../files/watch.js";

export interface FollowedTown {
  engine: Townclock;
  /** Its root file. */
  file: string;
  /** The value of --root. */
  root: string | undefined;
}

/**
 * Returns a function that makes a response an event stream, with a message whenever one of the town's files is saved,
 * comes or goes, and a "missing" event when its root file goes.
 */
export function watchSaves({ engine, file, root }: FollowedTown): (response: ServerResponse) => void {
  const listeners = new Set<ServerResponse>();
  void watchTown(engine, file, { root }, () => {
    const message = statOf(file) ? "data: saved" : "event: missing\ndata: missing";
    for (const listener of listeners) listener.write(`${message}\n\n`);
  });
  return (response) => {
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
    if (response.req.method === "HEAD") response.end();
    else listeners.add(response.on("close", () => listeners.delete(response)));
  };
}
