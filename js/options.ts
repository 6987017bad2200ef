// A caller's options are read here, outside the module, so what their getters throw is never taken for a crash.
import leven from "leven";
import { branded } from "./errors.js";

/** Those of every function, so that one object can serve several calls. */
const KNOWN = /* @__PURE__ */ `countLimit countLine columns strict append onNote from count limit kind cases seed
  maxValue x y width height show stepX stepY signal onProgress threads`.split(/\s+/);

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether it is a number or a bigint from 1 to 2^64 − 1, which the module need not check. */
export const isWide = (value: unknown): value is number | bigint =>
  typeof value === "bigint"
    ? value > 0n && BigInt.asUintN(64, value) === value
    : Number.isSafeInteger(value) && (value as number) > 0;

/** A typed array whose buffer was transferred, or shrunk past it, looks empty. That would lose its values unseen. */
export function ensureAttached(name: string, value: unknown): void {
  if (!ArrayBuffer.isView(value) || (value as Uint8Array).length !== 0) return;
  try {
    Uint8Array.prototype.keys.call(value);
  } catch {
    const message = `${name} has lost its contents, since its buffer was transferred or shrunk. Pass a copy made before that.`;
    throw branded(new RangeError(message), "invalid-value");
  }
}

function unknownOption(key: string): Error {
  const shown = key.slice(0, 40).replace(/[^ -~]/g, "\ufffd");
  const distance = (name: string): number => leven(shown.toLowerCase(), name.toLowerCase());
  const nearest = KNOWN.reduce((best, name) => (distance(name) < distance(best) ? name : best));
  return branded(new RangeError(`There is no option "${shown}". The nearest is ${nearest}.`), "invalid-value");
}

/** A plain copy of the options that a function takes. Anything that is no object is left for the module to judge. */
export function copyOf<T>(options: T, ...keys: (keyof NonNullable<T>)[]): T {
  if (!isObject(options)) return options;
  for (const key of Object.keys(options)) if (!KNOWN.includes(key)) throw unknownOption(key);
  if (!(keys as unknown[]).includes("signal") && (options as { signal?: unknown }).signal !== undefined) {
    const message = "A synchronous call cannot be cancelled, so it takes no signal. Use prime-games/async.";
    throw branded(new RangeError(message), "invalid-value");
  }
  const copy = (value: unknown) => (Array.isArray(value) ? [...value] : value);
  return Object.fromEntries(keys.map((key) => [key, copy((options as NonNullable<T>)[key])])) as T;
}

/**
 * Parts the arguments that follow a game into its values and any options. In a value's place, only a plain object is
 * taken for options, so that a missing value is reported as missing, and any other object as the wrong type.
 */
export function splitOptions<Options>(given: unknown[], arity = 0): [values: unknown[], options: Options | undefined] {
  const last = given[given.length - 1];
  const isPlain = isObject(last) && Object.getPrototypeOf(Object.getPrototypeOf(last) ?? last) === null;
  const isExtra = given.length > arity && (last === undefined || (isObject(last) && !ArrayBuffer.isView(last)));
  return isPlain || isExtra ? [given.slice(0, -1), last as Options] : [given, undefined];
}
