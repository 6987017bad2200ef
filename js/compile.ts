// Compiles the inlined module. Cloudflare Workers get compile-workerd.ts in place of this file.

/** The build puts it on a line of its own, so that Node does not print it above an uncaught error. */
declare const MODULE_BASE64: string;

function decodeBase64(): Uint8Array<ArrayBuffer> {
  // Through `globalThis`, so that bundlers add no polyfill.
  if (globalThis.Buffer) return globalThis.Buffer.from(MODULE_BASE64, "base64");
  const text = atob(MODULE_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function failure(code: string, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message), { code, cause });
}

export function compile(): WebAssembly.Module {
  const needs = "prime-games needs WebAssembly with SIMD";
  const remedy = "Use Node 20, Chrome 96, Firefox 89, Safari 16.4 or later, with WebAssembly switched on.";
  if (typeof WebAssembly !== "object")
    throw failure("unsupported-runtime", `${needs}, and there is none here. ${remedy}`);
  const bytes = decodeBase64();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // A policy forbids compiling but not validating, which tells the two failures apart.
    if (!WebAssembly.validate(bytes))
      throw failure("unsupported-runtime", `${needs}, which this runtime lacks. ${remedy}`, cause);
    throw failure(
      "compile-blocked",
      "prime-games may not compile its WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the content security policy.",
      cause,
    );
  }
}
