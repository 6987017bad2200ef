// The page in one file has its own version of this module, which starts the worker from inlined text.

/** @returns {Worker} */
export const startWorker = () => new Worker(new URL("../worker.js", import.meta.url), { type: "module" });

/** @type {string | undefined} The script of the package's own workers, as a file, which a host's policy allows. */
export const countWorker = new URL("../../pkg/count-worker.js", import.meta.url).href;
