import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type Command, wholeFlag } from "./command.js";
import { causeOf, UsageError } from "./failure.js";
import { print } from "./terminal.js";

const HOST = "127.0.0.1";
const USUAL_PORT = 8080;

/** Plain names only, so that no spelling of a path can leave the two folders. */
const SERVED = /^\/(www|pkg)(\/\w[\w.-]*)+$/;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function readServed(path: string): Buffer | undefined {
  try {
    return SERVED.test(path) ? readFileSync(join(__dirname, "..", path)) : undefined;
  } catch {
    return undefined;
  }
}

function respond(request: IncomingMessage, response: ServerResponse): void {
  const path = (request.url ?? "").split("?")[0].replace(/^\/www\/$/, "/www/index.html");
  const body = readServed(path);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
  } else if (path === "/" || path === "/www") {
    response.writeHead(302, { location: "/www/" }).end();
  } else if (body) {
    const type = TYPES[extname(path)] ?? "text/plain; charset=utf-8";
    response
      .writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
      .end(body);
  } else {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  }
}

export const serveCommand: Command = {
  usage: "serve [--port N]",
  summary: "Serve the page on this computer, and print its address.",
  positionals: [0, 0],
  flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
  async run(invocation) {
    const chosen = wholeFlag(invocation, "port", 0, 65535);
    const server = (await import("node:http")).createServer(respond);
    const listen = (port: number) =>
      new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
    await listen(chosen ?? USUAL_PORT).catch((error) => {
      if (chosen === undefined) return listen(0);
      throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
    });
    print(`http://${HOST}:${(server.address() as AddressInfo).port}/www/\n`);
  },
};
