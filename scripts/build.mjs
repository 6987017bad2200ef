// Rebuilds pkg/. The same source gives the same bytes in any folder.
import { ensurePackages, ensureRust, root } from "./toolchain.mjs";

ensurePackages(root);
ensureRust();
// These import npm packages, so they load only once those are installed.
const { buildWasm } = await import("./build-wasm.mjs");
const { buildPackage } = await import("./build-package.mjs");
await buildPackage(buildWasm());
