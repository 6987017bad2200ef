"use strict";
(() => {
  // js/async/responder.ts
  function instantiate(compiled) {
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
      imports[from] ?? (imports[from] = {});
      imports[from][name] = () => {
      };
    }
    return new WebAssembly.Instance(compiled, imports).exports;
  }
  function createResponder() {
    let wasm;
    return (request) => {
      if (!Array.isArray(request)) {
        wasm = instantiate(request);
        return null;
      }
      const address = wasm.lane_chunk(request[0], request[1]) >>> 0;
      if (address === 0) return null;
      const words = new BigUint64Array(wasm.memory.buffer, address);
      return words.slice(1, 1 + Number(words[0]));
    };
  }

  // js/async/web-worker.ts
  var respond = createResponder();
  addEventListener("message", ({ data }) => postMessage(respond(data)));
  addEventListener("messageerror", () => {
    throw new Error("The module could not be received.");
  });
})();
