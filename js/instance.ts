// The WebAssembly instance: made on first use, and replaced after a crash.
import { compile } from "#compile";
import { createBindings } from "#generated/bindings";
import { InputError } from "./input-error.js";

type Bindings = ReturnType<typeof createBindings>;

let module: WebAssembly.Module | undefined;
let bindings: Bindings | undefined;

/** The instance's own exports, for calls that pass only small integers. Undefined until first use. */
export let lane: ReturnType<Bindings["initSync"]> | undefined;

/** Runs `work` on the bindings. Whatever it throws, the next call works. */
export function call<T>(work: (bindings: Bindings) => T): T {
  module ??= compile();
  try {
    if (!bindings) {
      const fresh = createBindings();
      lane = fresh.initSync({ module });
      bindings = fresh;
    }
    return work(bindings);
  } catch (thrown) {
    throw recover(thrown);
  }
}

/** The error that the caller should see. */
export function recover(thrown: unknown): Error {
  const error = Object(thrown) as InputError;
  if (Symbol.for("prime-games.refusal") in error) {
    return error.name === "InputError" ? new InputError(error.message, error.code, error.line, error.column) : error;
  }
  // Anything else unwound through Rust without its knowledge, so that instance cannot be trusted again.
  bindings = lane = undefined;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${error.message}). The next call starts afresh.`;
  return Object.assign(new Error(message), { code: "crashed", cause: thrown });
}
