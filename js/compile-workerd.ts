// Cloudflare Workers refuse to compile bytes, but import a .wasm file as a compiled module.
// @ts-expect-error The file stands beside the bundle, not beside this source.
import module from "./prime-games.wasm";

export const compile = (): WebAssembly.Module => module;
