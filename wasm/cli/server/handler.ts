/** The routes of `townclock serve`. */
import type { RequestListener, ServerResponse } from "node:http";
import { basename, resolve } from "node:path";
import sirv from "sirv";
import { statOf, withSlashes } from "../../node/paths.js";
import { packagedPath, readPackaged } from "../files/packaged.js";
import { readFile } from "../files/source.js";
import { openTown } from "../files/town.js";
import { escapeMarkup } from "../formats/markup.js";
import { packTown } from "./pack-town.js";
import { type FollowedTown, watchSaves } from "./watch.js";

/** Checking the host blocks DNS rebinding. Any port is allowed, because a tunnel may change it. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const HEADERS = new Map([
  ["Cache-Control", "no-store"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

type Route = (response: ServerResponse) => unknown;

function send(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  type = "text/plain; charset=utf-8",
): void {
  response.writeHead(status, { "Content-Type": type }).end(body);
}

function indexPage(file: string | undefined): string {
  const meta = file === undefined ? "" : `<meta name="townclock-file" content="${escapeMarkup(basename(file))}">`;
  return readPackaged("dashboard/index.html").replace("</head>", (end) => meta + end);
}

/** Says which file this is, because a page outlives its server, and the next one may follow another. */
async function sendFollowed(
  response: ServerResponse,
  file: string,
  type: string,
  read: () => Promise<string | Buffer>,
): Promise<void> {
  response.setHeader("Townclock-File", encodeURIComponent(withSlashes(resolve(file))));
  try {
    send(response, 200, await read(), type);
  } catch (error) {
    if (!statOf(file)) response.setHeader("Townclock-Missing", "true");
    send(response, 404, (error as Error).message);
  }
}

/** No route takes a path, so only what the town itself includes can be sent. */
function townRoutes(town: FollowedTown): [string, Route][] {
  const { engine, file, root } = town;
  const rootBytes = async (): Promise<Buffer> => readFile(file).bytes;
  const allFiles = async (): Promise<string> =>
    JSON.stringify(packTown(engine, await openTown(engine, file, { root })));
  return [
    ["/contract", (response) => sendFollowed(response, file, "application/octet-stream", rootBytes)],
    ["/town", (response) => sendFollowed(response, file, "application/json", allFiles)],
    ["/changes", watchSaves(town)],
  ];
}

/** Answers with the dashboard's own files and the town's, and nothing else. */
export function createHandler(town: FollowedTown | undefined): RequestListener {
  const page = indexPage(town?.file);
  const sendPage = (response: ServerResponse): void => send(response, 200, page, "text/html; charset=utf-8");
  const routes = new Map<string, Route>([
    ["/", sendPage],
    ["/index.html", sendPage],
    ...(town ? townRoutes(town) : []),
  ]);
  // sirv lists the folder once, so a request's path never reaches the file system.
  const sendAsset = sirv(packagedPath("dashboard"), { extensions: [] });

  return (request, response) => {
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    const route = routes.get(request.url?.split("?")[0] ?? "");
    if (!LOCAL_HOST.test(request.headers.host ?? "")) send(response, 403, "Use localhost or 127.0.0.1.");
    else if (request.method !== "GET" && request.method !== "HEAD") {
      send(response.setHeader("Allow", "GET, HEAD"), 405, "This server only reads.");
    } else if (route) route(response);
    else sendAsset(request, response, () => send(response, 404, "Not found."));
  };
}
