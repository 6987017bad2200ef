import type { Bounds, ErrorCode, Fix } from "./types.js";

const BRAND = /* @__PURE__ */ Symbol.for("prime-games.InputError");

/** Judge text that has no single sensible reading. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** @internal */
  constructor({ message, code, line, column, fixes, names, bounds }: InputError) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.fixes = fixes;
    this.names = names;
    if (bounds) this.bounds = bounds;
    // As a member of the class, this would keep a bundler from dropping it.
    Object.defineProperty(this, BRAND, {});
  }

  /** The cause, such as `"count-mismatch"`. */
  readonly code: ErrorCode;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1, in characters. */
  readonly column: number;
  /**
   * Changes of argument that lead on. Those with `columns` come from the header and its first row, and none of them is
   * likelier than another. Each of the rest reads the whole text, unless a stream offers it.
   */
  readonly fixes: Fix[];
  /** Where a header does not name the fields: each of its names, whole and in order. Otherwise empty. */
  readonly names: string[];
  /** With the code `"undecided"`: what is proved of π(X). */
  declare readonly bounds?: Bounds;

  /**
   * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must not claim every InputError.
    return this === InputError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
}
