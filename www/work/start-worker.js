// The page in one file has its own version of this module, which starts the worker from inlined text.

/** @returns {Worker} */
export const startWorker = () => new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
