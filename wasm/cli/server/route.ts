import type { ServerResponse } from "node:http";

export type Route = (response: ServerResponse) => unknown;

export function send(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  type = "text/plain; charset=utf-8",
): void {
  response.writeHead(status, { "Content-Type": type }).end(body);
}
