import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { type Command, wholeFlag } from "./command.js";
import { causeOf, UsageError } from "./failure.js";
import { print } from "./output.js";

const HOST = "127.0.0.1";
const USUAL_PORT = 8080;

/** Each folder is a root of its own, so that no spelling of a path reaches their parent. */
const respond: RequestListener = (request, response) => {
  const [, folder, path] = /^\/(www|pkg)(\/.*)$/.exec(request.url ?? "") ?? [];
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
  } else if (/^\/(www)?(\?|$)/.test(request.url ?? "")) {
    response.writeHead(302, { location: "/www/" }).end();
  } else if (folder) {
    // The page asks for no range, and `sirv` throws on one that runs backwards.
    Object.assign(request, { url: path }).headers.range = undefined;
    response.setHeader("x-content-type-options", "nosniff");
    sirv(join(__dirname, "..", folder), { dev: true, etag: true })(request, response);
  } else {
    response.writeHead(404).end();
  }
};

export const command: Command = {
  usage: "serve [--port N]",
  summary: "Serve the page on this computer, and print its address.",
  positionals: [0, 0],
  flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
  async run(invocation) {
    const chosen = wholeFlag(invocation, "port", 0, 65535);
    const server = createServer(respond);
    const listen = (port: number) => once(server.listen(port, HOST), "listening");
    await listen(chosen ?? USUAL_PORT).catch((error) => {
      if (chosen === undefined) return listen(0);
      throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
    });
    print(`http://${HOST}:${(server.address() as AddressInfo).port}/www/\n`);
  },
};
