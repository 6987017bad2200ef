import { limits } from "#generated/games";
import { duration } from "./duration.js";
import { branded } from "./errors.js";
import { Held } from "./held.js";
import { call, callExports, compiledModule, knownCounts, learnCounts } from "./instance.js";
import { bytesOf, textOf } from "./judge.js";
import { copyOf, isObject, splitOptions } from "./options.js";
import { closeCalls, isNear, planOf, routeTo, routeToAll } from "./routes.js";
import { answerStream, slicesOf } from "./stream.js";

/** For `prime-games/async` and the page, which so share this entry's module and counts. Any release may change it. */
export const internals = {
  answerStream,
  branded,
  bytesOf,
  call,
  callExports,
  closeCalls,
  compiledModule,
  copyOf,
  duration,
  Held,
  isNear,
  isObject,
  knownCounts,
  learnCounts,
  limits,
  planOf,
  routeTo,
  routeToAll,
  slicesOf,
  splitOptions,
  textOf,
  /** The script of a browser's workers: a blob, unless the page has named its own copy of it. */
  workerAddress: undefined as string | undefined,
};
