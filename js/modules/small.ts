// The module with the functions on single values. An app that uses no others ships only this.
import { createBindings } from "#generated/small";
import { compile } from "./compile.js";

declare const SMALL_HEX: string;

export const first = { createBindings, compile: (): WebAssembly.Module => compile(SMALL_HEX) };
