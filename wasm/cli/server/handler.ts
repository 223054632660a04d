/** The routes of `townclock serve`. */
import type { RequestListener, ServerResponse } from "node:http";
import { basename, resolve } from "node:path";
import sirv from "sirv";
import { packagedPath, readPackaged } from "../files/packaged.js";
import { statOf, withSlashes } from "../files/paths.js";
import { readFile } from "../files/source.js";
import { escapeMarkup } from "../formats/markup.js";
import { watchSaves } from "./watch.js";

/** Checking the host blocks DNS rebinding. Any port is allowed, because a tunnel may change it. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const HEADERS = new Map([
  ["Cache-Control", "no-store"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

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
function sendContract(response: ServerResponse, file: string): void {
  response.setHeader("Townclock-File", encodeURIComponent(withSlashes(resolve(file))));
  try {
    send(response, 200, readFile(file).bytes, "application/octet-stream");
  } catch (error) {
    if (!statOf(file)) response.setHeader("Townclock-Missing", "true");
    send(response, 404, (error as Error).message);
  }
}

/** Answers with the dashboard's own files and the one contract, and nothing else. */
export function createHandler(file: string | undefined): RequestListener {
  const page = indexPage(file);
  const sendPage = (response: ServerResponse): void => send(response, 200, page, "text/html; charset=utf-8");
  const routes = new Map([
    ["/", sendPage],
    ["/index.html", sendPage],
  ]);
  if (file !== undefined) {
    routes.set("/contract", (response) => sendContract(response, file)).set("/changes", watchSaves(file));
  }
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
