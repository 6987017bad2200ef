// Edge runtimes refuse to compile bytes, but import a .wasm file as a compiled module.
import { createBindings } from "#generated/full";
// @ts-expect-error The file stands beside the bundle, not beside this source.
import imported from "./prime-games.wasm";

export const full = {
  createBindings,
  // Next.js compiles it in another realm, where the glue would not know it for a module.
  compile: (): WebAssembly.Module => Object.setPrototypeOf(imported, WebAssembly.Module.prototype),
};
