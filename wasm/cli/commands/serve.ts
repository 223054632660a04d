import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { loadEngine } from "../../api/load-engine.js";
import { ioError } from "../../node/file-error.js";
import { statOf } from "../../node/paths.js";
import { requireRootFolder, rootFileOf } from "../../node/root-file.js";
import { CommandError } from "../exit.js";
import { readFile } from "../files/source.js";
import { createHandler } from "../server/handler.js";
import type { FollowedTown } from "../server/watch.js";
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

async function townToFollow(operand: string, root: string | undefined): Promise<FollowedTown> {
  requireRootFolder(root);
  const file = rootFileOf(operand);
  if (statOf(file)?.isFile() === false) throw new CommandError(`cannot follow ${file}: it is not a file`);
  readFile(file);
  return { engine: await loadEngine(), file, root };
}

/** A signal with a listener waits for the code that is running, so Ctrl+C cannot cut a save short. */
function finishSaveBeforeStopping(): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.kill(process.pid, signal));
}

export async function run(
  operand: string | undefined,
  { port, root, write = false }: { port?: number; root?: string; write?: boolean },
): Promise<void> {
  if (write && operand === undefined) throw new CommandError("--write needs a town: townclock serve --write town.json");
  const town = operand === undefined ? undefined : await townToFollow(operand, root);
  const server = createServer();
  // Watching keeps the process alive, so it starts only once there is a port.
  await listen(server, port);
  server.on("request", createHandler(town, write));
  if (write) finishSaveBeforeStopping();
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  const following = town ? `Following ${printable(town.file)}. ` : "";
  const saving = write ? "Ctrl+S in the page saves to its files. " : "";
  print([`The dashboard is at ${address}\n${following}${saving}Press Ctrl+C to stop.\n`]);
}
