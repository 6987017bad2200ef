// The module with everything.
import { createBindings } from "#generated/full";
import { compile } from "./compile.js";

declare const FULL_HEX: string;

export const full = { createBindings, compile: (): WebAssembly.Module => compile(FULL_HEX) };
