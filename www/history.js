// Writes links to the browser's history, no faster than browsers allow.
import { recall, remember } from "./session.js";

/** Changes are written at once, unless they come in a burst, as in a drag. That is written when it pauses. */
const BURST = { changes: 70, ms: 10_000 };
const PAUSE_MS = 200;
const RETRY_MS = 1000;

/** @type {{ link: string, isNewEntry: boolean } | undefined} */
let unwritten;
/** @type {import("./store.js").Step | undefined} */
let lastStep;
/** @type {number[]} */
let recentChanges = [];
let timer = 0;
/** @type {string | undefined} */
let latest;

/** @type {() => boolean} Each entry that the page has written holds a number of its own. */
export const isOwnEntry = () => history.state !== null;

/** The link of the present entry. Its address is behind if the user reloaded or left during a burst. */
export function presentLink() {
  const isBehind = isOwnEntry() && recall("late entry") === `${history.state}`;
  return (isBehind && recall("late link")) || location.hash;
}

function write() {
  clearTimeout(timer);
  if (!unwritten) return;
  const { link, isNewEntry } = unwritten;
  try {
    if (isNewEntry) history.pushState(Math.random(), "", link);
    else history.replaceState(history.state ?? Math.random(), "", link);
    unwritten = undefined;
  } catch {
    // WebKit throws after 100 writes in 10 s.
    timer = setTimeout(write, RETRY_MS);
  }
}

/** @type {(link: string, step?: import("./store.js").Step) => void} */
export const record = (link, step) => {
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
  if (unwritten) remember("late entry", `${history.state}`);
  if (recall("late entry") === `${history.state}`) remember("late link", link);
};

/** @type {(listener: () => void) => void} Hears of an edited address, and of a return by Back or Forward. */
export const listenForTravel = (listener) => {
  addEventListener("popstate", () => {
    // It was meant for the entry that has just been left.
    unwritten = undefined;
    latest = undefined;
    listener();
  });
};
