// Writes links to the browser's history, no faster than browsers allow.

/**
 * The last link to each view of each game, by its plain link. Every entry carries them all, so they outlast a reload.
 * @type {Record<string, string | undefined>}
 */
export const lastLinks = { ...history.state };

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
let latest = "";

function write() {
  clearTimeout(timer);
  try {
    if (unwritten) history[unwritten.isNewEntry ? "pushState" : "replaceState"](lastLinks, "", unwritten.link);
    unwritten = undefined;
  } catch {
    // WebKit throws after 100 writes in 10 s.
    timer = setTimeout(write, RETRY_MS);
  }
}

/** @type {(plainLink: string, link: string, step?: import("./store.js").Step) => void} */
export const record = (plainLink, link, step) => {
  lastLinks[plainLink] = link;
  if (link === latest) return;
  latest = link;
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
 * Hears of an edited address, and of a return by Back or Forward.
 * @type {(listener: (isReturn: boolean) => void) => void}
 */
export const listenForTravel = (listener) => {
  addEventListener("popstate", ({ state }) => {
    // It was meant for the entry that has just been left.
    unwritten = undefined;
    latest = "";
    listener(state !== null);
  });
};
