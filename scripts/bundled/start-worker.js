// Takes the place of www/work/start-worker.js in a bundled page.
import compiled from "./page-module.js";

// @ts-expect-error The bundler defines it: the workers' files or, in the page as one file, this worker's code.
const { file, countFile, code } = /** @type {{ file?: string, countFile?: string, code: string }} */ (WORKER);

// From disk, Chrome starts only a classic worker.
const address = file
  ? new URL(file, import.meta.url)
  : URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** @returns {Worker} */
export function startWorker() {
  const worker = new Worker(address, { type: file ? "module" : "classic" });
  worker.postMessage(compiled);
  return worker;
}

export const countWorker = countFile && new URL(countFile, import.meta.url).href;
