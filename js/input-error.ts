import type { Bounds, ErrorCode, Fix } from "./types.js";

const BRAND = Symbol.for("prime-games.InputError");

/** Judge text that has no single sensible reading. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** @internal */
  constructor(message: string, code: ErrorCode, line: number, column: number, fixes: Fix[] = [], bounds?: Bounds) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.fixes = fixes;
    if (bounds) this.bounds = bounds;
  }

  /** The cause, such as `"count-mismatch"`. */
  readonly code: ErrorCode;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1, in characters. */
  readonly column: number;
  /** Changes of argument under which the same text is read, the likeliest first. A stream's are untried. */
  readonly fixes: Fix[];
  /** With the code `"undecided"`: what is proved of π(X). */
  declare readonly bounds?: Bounds;

  /** @internal */
  get [BRAND](): true {
    return true;
  }

  /**
   * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must not claim every InputError.
    return this === InputError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
}
