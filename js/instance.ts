// The one WebAssembly instance. It is made on first use, and replaced after a crash, or for good when a
// call needs the full module.
import { first } from "#first-module";
import { full } from "#full-module";
import { branded, isPrimeGamesError } from "./errors.js";
import { InputError } from "./input-error.js";

type Small = ReturnType<typeof first.createBindings>;
export type Full = ReturnType<typeof full.createBindings>;

let source: typeof first = first;
// Not `module`: Vitest passes a parameter of that name to a package that it inlines.
let compiled: WebAssembly.Module | undefined;
let bindings: Small | undefined;

/** The instance's own exports, for calls that pass only small integers. Undefined until first use. */
export let lane: ReturnType<Small["initSync"]> | undefined;

/** Runs `work` on whichever module is in use. Whatever it throws, the next call works. */
export function callAny<T>(work: (bindings: Small) => T): T {
  compiled ??= source.compile();
  try {
    if (!bindings) {
      const fresh = source.createBindings();
      lane = fresh.initSync({ module: compiled });
      bindings = fresh;
    }
    return work(bindings);
  } catch (thrown) {
    throw recover(thrown);
  }
}

/** Only this refers to the full module, so a bundler drops both from an app that does not call it. */
export function call<T>(work: (bindings: Full) => T): T {
  if (source !== full) {
    const known = knownCounts();
    source = full;
    compiled = bindings = lane = undefined;
    learnCounts(known);
  }
  try {
    return callAny((bindings) => work(bindings as Full));
  } catch (error) {
    const thrown = error as InputError;
    throw thrown.name === "InputError" ? branded(new InputError(thrown), thrown.code) : error;
  }
}

/** A number, and the primes up to it. */
export interface KnownCount {
  x: bigint;
  count: bigint;
}

/** The counts beyond the sieve that this instance remembers. */
export const knownCounts = (): KnownCount[] => bindings?.knownCounts() ?? [];

/** Takes in another instance's `knownCounts`. */
export function learnCounts(known: KnownCount[]): void {
  for (const { x, count } of known) call((wasm) => wasm.remember(x, count));
}

/** False once a crash has ended that instance. */
export const isInUse = (owner: Full): boolean => owner === bindings;

/** As `call`, with the instance's own exports in place of their glue. */
export const callExports = <T>(work: (exports: object) => T): T => call(() => work(lane as object));

/** The full module, from which another thread can make an instance of its own. */
export function compiledModule(): WebAssembly.Module {
  return call(() => compiled as WebAssembly.Module);
}

/** The error that the caller should see. */
export function recover(thrown: unknown): Error {
  if (isPrimeGamesError(thrown)) return thrown;
  // Anything else unwound through Rust without its knowledge, so that instance cannot be trusted again.
  bindings = lane = undefined;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${Object(thrown).message}). The next call starts afresh.`;
  return branded(new Error(message), "crashed", { cause: thrown });
}
