// A worker's script in Node, Deno and Bun. A dynamic import works whether it is taken for a module or not.
import { createResponder } from "./responder.js";

const respond = createResponder();
import("node:worker_threads").then(({ parentPort }) =>
  parentPort?.on("message", (request) => parentPort.postMessage(respond(request))),
);
