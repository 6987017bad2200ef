// Brings pkg/ up to date. The same source gives the same bytes in any folder.
import { buildWasm, isWasmCurrent } from "./build-wasm.mjs";
import { ensurePackages, root } from "./toolchain.mjs";

ensurePackages(root);
while (!isWasmCurrent()) buildWasm();
// These import npm packages, so they load only once those are installed.
await (await import("./build-package.mjs")).buildPackage();
(await import("./build-declarations.mjs")).buildDeclarations();
await (await import("./build-page.mjs")).buildPage();
