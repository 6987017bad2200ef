import { branded } from "./errors.js";
import { call, callInSame, compiledModule } from "./instance.js";
import { bytesOf, textOf } from "./judge.js";
import { copyOf, isObject, splitOptions } from "./options.js";

/** For `prime-games/async` alone, which so shares this entry's module, and the counts that it remembers. */
export const internals = { branded, bytesOf, call, callInSame, compiledModule, copyOf, isObject, splitOptions, textOf };
