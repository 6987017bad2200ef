// A plain static host on loopback, for the tests and the benchmark.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder` under `prefix` until the process ends, and returns its address. It compresses if `headers` say so.
 * @type {(folder: string, prefix?: string, headers?: Record<string, string>) => Promise<string>}
 */
export const host = async (folder, prefix = "/", headers = {}) => {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith(prefix) && (await readFile(join(folder, path.slice(prefix.length))).catch(() => ""));
    const content = body || "Not found";
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers })
      .end(headers["content-encoding"] === "gzip" ? gzipSync(content) : content);
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${prefix}`;
};
