// Rebuilds pkg/. The same source gives the same bytes in any folder.
import { buildWasm } from "./build-wasm.mjs";
import { ensurePackages, ensureRust, root } from "./toolchain.mjs";

ensurePackages(root);
ensureRust();
buildWasm("small");
buildWasm("full");
// These import npm packages, so they load only once those are installed.
await (await import("./build-package.mjs")).buildPackage();
await (await import("./build-page.mjs")).buildPage();
