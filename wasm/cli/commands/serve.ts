import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CommandError, ioError } from "../exit.js";
import { statOf } from "../files/paths.js";
import { readFile } from "../files/source.js";
import { createHandler } from "../server/handler.js";
import { print } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4747;
const ANY_PORT = 0;

/** If the default port is in use, takes a free one. A port that the user asked for is never replaced. */
async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port !== undefined) throw ioError(`listen on port ${port}`, error);
    await listen(server, ANY_PORT);
  }
}

function requireWatchable(file: string): void {
  if (statOf(file)?.isFile() === false) throw new CommandError(`cannot follow ${file}: it is not a file`);
  readFile(file);
}

export async function run(file: string | undefined, { port }: { port?: number }): Promise<void> {
  if (file !== undefined) requireWatchable(file);
  const server = createServer(createHandler(file));
  await listen(server, port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  const following = file === undefined ? "" : `Following ${printable(file)}. `;
  print([`The dashboard is at ${address}\n${following}Press Ctrl+C to stop.\n`]);
}
