// The command line reads the module's file, which is quicker than parsing and decoding an inlined one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createBindings } from "#generated/full";

export const full = {
  createBindings,
  compile: (): WebAssembly.Module => new WebAssembly.Module(readFileSync(join(__dirname, "prime-games.wasm"))),
};
