// The library's WebAssembly module in a bundled worker: the first message from the page.
export default await new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));
