// The library's WebAssembly module on a bundled page. It is compiled here alone, and handed to each worker.
// @ts-expect-error The bundler gives the file's address.
import address from "../../pkg/prime-games.wasm";

// These options match a preload with no `crossorigin`, the only kind that WebKit reuses.
const response = await fetch(new URL(address, import.meta.url), { mode: "no-cors", credentials: "include" });

// Streaming would fail on a host that does not know the file's type, and gains nothing at this size.
export default await WebAssembly.compile(await response.arrayBuffer());
