// Writes links to the browser's history, no faster than browsers allow.

/** Changes are written at once, unless they come in a burst, as in a drag. That is written when it pauses. */
const BURST = { changes: 25, ms: 10_000 };
const PAUSE_MS = 200;
const RETRY_MS = 1000;

/** @type {{ link: string, isNewEntry: boolean } | undefined} */
let unwritten;
/** @type {import("./store.js").Step | undefined} */
let lastStep;
/** @type {number[]} */
let recentChanges = [];
let timer = 0;

function write() {
  clearTimeout(timer);
  try {
    if (unwritten) history[unwritten.isNewEntry ? "pushState" : "replaceState"](null, "", unwritten.link);
    unwritten = undefined;
  } catch {
    // WebKit throws after 100 writes in 10 s.
    timer = setTimeout(write, RETRY_MS);
  }
}

/** @type {(link: string, step?: import("./store.js").Step) => void} */
export const record = (link, step) => {
  if (link === (unwritten?.link ?? location.hash)) return;
  const isNewEntry = step !== undefined && step !== lastStep;
  if (isNewEntry) write();
  unwritten = { link, isNewEntry: isNewEntry || unwritten?.isNewEntry === true };
  lastStep = step ?? lastStep;
  clearTimeout(timer);
  const now = performance.now();
  recentChanges = [now, ...recentChanges.filter((time) => now - time < BURST.ms)].slice(0, BURST.changes);
  if (isNewEntry || recentChanges.length < BURST.changes) write();
  else timer = setTimeout(write, PAUSE_MS);
};

/**
 * Hears of Back, Forward and an edited address.
 * @type {(listener: () => void) => void}
 */
export const listenForTravel = (listener) => {
  addEventListener("popstate", () => {
    // It was meant for the entry that has just been left.
    unwritten = undefined;
    listener();
  });
};
