import { branded } from "./errors.js";
import { call, callInSame, compiledModule } from "./instance.js";
import { bytesOf, textOf } from "./judge.js";
import { copyOf, isObject, splitOptions } from "./options.js";

const knownCounts = (): BigUint64Array => call((wasm) => wasm.knownCounts());

/** Takes in another thread's `knownCounts`. */
function learnCounts(known: BigUint64Array): void {
  for (let at = 0; at < known.length; at += 2) call((wasm) => wasm.step(known[at], known.slice(at, at + 2)));
}

/** For `prime-games/async` and the page, which so share this entry's module and counts. Any release may change it. */
export const internals = {
  branded,
  bytesOf,
  call,
  callInSame,
  compiledModule,
  copyOf,
  isObject,
  knownCounts,
  learnCounts,
  splitOptions,
  textOf,
  /** The script of a browser's workers: a blob, unless the page has named its own copy of it. */
  workerAddress: undefined as string | undefined,
};
