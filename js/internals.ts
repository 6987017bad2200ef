import { limits } from "#generated/games";
import { duration } from "./duration.js";
import { branded } from "./errors.js";
import { call, callInSame, compiledModule, knownCounts, learnCounts } from "./instance.js";
import { bytesOf, textOf } from "./judge.js";
import { copyOf, isObject, splitOptions } from "./options.js";
import { closeCalls, isNear, planOf, routeTo, routeToAll } from "./routes.js";

/** For `prime-games/async` and the page, which so share this entry's module and counts. Any release may change it. */
export const internals = {
  branded,
  bytesOf,
  call,
  callInSame,
  closeCalls,
  compiledModule,
  copyOf,
  duration,
  isNear,
  isObject,
  knownCounts,
  learnCounts,
  limits,
  planOf,
  routeTo,
  routeToAll,
  splitOptions,
  textOf,
  /** The script of a browser's workers: a blob, unless the page has named its own copy of it. */
  workerAddress: undefined as string | undefined,
};
