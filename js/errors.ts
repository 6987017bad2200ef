import type { ErrorCode, PrimeGamesError } from "./types.js";

/** Registered, since a program can load several copies of the package, and each must know the others' errors. */
const BRAND = /* @__PURE__ */ Symbol.for("prime-games.error");

/** @internal */
export function branded<Thrown extends Error>(error: Thrown, code: ErrorCode, details?: object): Thrown {
  return Object.defineProperty(Object.assign(error, { code }, details), BRAND, {});
}

/** @internal */
export function unsupported(lack: string, cause?: unknown): Error {
  const remedy = "Use Node 20, Chrome 115, Firefox 97, Safari 16.4 or later, with WebAssembly switched on.";
  return branded(new Error(`prime-games needs ${lack}. ${remedy}`), "unsupported-runtime", { cause });
}

/** Whether this package threw `error`, and, if a `code` is given, with that code. */
export function isPrimeGamesError<Code extends ErrorCode = ErrorCode>(
  error: unknown,
  code?: Code,
): error is PrimeGamesError<Code>;
/** Whether this package threw `error`. */
export function isPrimeGamesError(error: unknown): error is PrimeGamesError;
export function isPrimeGamesError(error: unknown, code?: ErrorCode): boolean {
  // A number is the index that `errors.filter(isPrimeGamesError)` passes.
  return BRAND in Object(error) && (typeof code !== "string" || (error as PrimeGamesError).code === code);
}
