// A count that is short, made to look long. Each function runs in the page, in any browser.

/** X and π(X). Each takes a count of well under a second, and is too far from the others to share it. */
export const COUNTED = [2n ** 50n, 33483379603407n];
export const OTHER_COUNTED = [10n ** 15n, 29844570422669n];

export const linkOf = ([x, y]) => `game=chef-divyam&x=${x}&y=${y}`;

/**
 * With `areLong`, a minute passes at each look at the clock, so every count waits for its button. Without, none does.
 * While `window.isPaused`, the count's workers are sent no work, until `window.resume()`.
 */
export function steerCounts(areLong) {
  let now = performance.now();
  performance.now = () => {
    if (areLong) now += 60_000;
    return now;
  };

  const { postMessage } = Worker.prototype;
  const held = [];
  window.jobs = [];
  window.resume = () => {
    window.isPaused = false;
    for (const send of held.splice(0)) send();
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    const isChunk = !message.name && !(message instanceof WebAssembly.Module);
    if (message.name) window.jobs.push(message.name);
    window.hasSentChunk ||= isChunk;
    if (isChunk && window.isPaused) held.push(() => postMessage.call(this, message, ...rest));
    else postMessage.call(this, message, ...rest);
  };
}
