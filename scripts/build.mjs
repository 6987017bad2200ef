// Rebuilds pkg/. The same source gives the same bytes in any folder.
import { buildWasm } from "./build-wasm.mjs";
import { ensurePackages, ensureRust, root } from "./toolchain.mjs";

ensurePackages(root);
ensureRust();
buildWasm("small");
buildWasm("full");
// This imports npm packages, so it loads only once those are installed.
await (await import("./build-package.mjs")).buildPackage();
