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
import { type Route, send } from "./route.js";
import { saveRoutes } from "./save-routes.js";
import { TownWriter } from "./town-writer.js";
import { type FollowedTown, watchSaves } from "./watch.js";

/** Checking the host blocks DNS rebinding. Any port is allowed, because a tunnel may change it. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const HEADERS = new Map([
  ["Cache-Control", "no-store"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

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
function townRoutes(town: FollowedTown, writer: TownWriter | undefined): [string, Route][] {
  const { engine, file, root } = town;
  const rootBytes = async (): Promise<Buffer> => readFile(file).bytes;
  const allFiles = async (): Promise<string> => {
    const opened = await openTown(engine, file, { root });
    return JSON.stringify({ ...packTown(engine, opened), saves: writer?.savesIn(opened) });
  };
  return [
    ["/contract", (response) => sendFollowed(response, file, "application/octet-stream", rootBytes)],
    ["/town", (response) => sendFollowed(response, file, "application/json", allFiles)],
    ["/changes", watchSaves(town)],
  ];
}

/** Answers with the dashboard's own files and the town's, and nothing else. Only with `mayWrite` does it take saves. */
export function createHandler(town: FollowedTown | undefined, mayWrite: boolean): RequestListener {
  const writer = town && mayWrite ? new TownWriter(town) : undefined;
  const saving = writer && saveRoutes(writer);
  const page = indexPage(town?.file);
  const sendPage = (response: ServerResponse): void => send(response, 200, page, "text/html; charset=utf-8");
  const routes = new Map<string, Route>([
    ["/", sendPage],
    ["/index.html", sendPage],
    ...(town ? townRoutes(town, writer) : []),
  ]);
  if (saving) routes.set("/token", saving.sendToken);
  // sirv lists the folder once, so a request's path never reaches the file system.
  const sendAsset = sirv(packagedPath("dashboard"), { extensions: [] });

  return (request, response) => {
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    // In another site's frame, the page could be made to take clicks and keys that were not meant for it.
    if (saving) response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    const path = request.url?.split("?")[0] ?? "";
    const route = routes.get(path);
    if (!LOCAL_HOST.test(request.headers.host ?? "")) send(response, 403, "Use localhost or 127.0.0.1.");
    else if (saving && path === "/save") saving.save(response);
    else if (request.method !== "GET" && request.method !== "HEAD") {
      send(
        response.setHeader("Allow", "GET, HEAD"),
        405,
        saving ? "This can only be read." : "This server only reads.",
      );
    } else if (route) route(response);
    else sendAsset(request, response, () => send(response, 404, "Not found."));
  };
}
