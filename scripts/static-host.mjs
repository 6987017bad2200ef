// A plain static host on loopback, for the tests and the benchmark.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves `folder` under `prefix` until the process ends, and returns its address. A file's `.gz` is sent in its place.
 * @type {(folder: string, prefix?: string, headers?: Record<string, string>) => Promise<string>}
 */
export const host = async (folder, prefix = "/", headers = {}) => {
  const serve = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    const notFound = () => void response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    response.setHeaders(new Map(Object.entries(headers)));
    if (!request.url?.startsWith(prefix)) return notFound();
    serve(Object.assign(request, { url: request.url.slice(prefix.length - 1) }), response, notFound);
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${prefix}`;
};
