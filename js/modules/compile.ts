// Compiles an inlined module, or says why this runtime cannot.
import { branded, unsupported } from "../errors.js";

function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  // Through `globalThis`, so that bundlers add no polyfill.
  if (globalThis.Buffer) return globalThis.Buffer.from(hex, "hex");
  const digit = (at: number): number => (hex.charCodeAt(at) & 15) + 9 * (hex.charCodeAt(at) >> 6);
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = 16 * digit(2 * i) + digit(2 * i + 1);
  return bytes;
}

export function compile(hex: string): WebAssembly.Module {
  if (typeof WebAssembly !== "object") throw unsupported("WebAssembly, and there is none here");
  const bytes = bytesOf(hex);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // Older Chrome throws this for a module over 4 KB on the main thread.
    if (cause instanceof RangeError) throw unsupported("to compile WebAssembly on this thread", cause);
    // A policy forbids compiling but not validating, which tells the other two failures apart.
    if (!WebAssembly.validate(bytes)) throw unsupported("WebAssembly with SIMD, which this runtime lacks", cause);
    const remedy = "Add 'wasm-unsafe-eval' to script-src in the content security policy.";
    throw branded(new Error(`prime-games may not compile its WebAssembly here. ${remedy}`), "compile-blocked", {
      cause,
    });
  }
}
