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
  function evaluateIn(wasm, x, indices) {
    const terms = [];
    for (const index of indices) {
      if (!wasm.evaluate_chunk(x, index)) return null;
      terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
    }
    return terms;
  }
  function createResponder() {
    let wasm;
    return (request) => {
      if (Array.isArray(request)) return evaluateIn(wasm, request[0], request[1]);
      wasm = instantiate(request);
      return null;
    };
  }

  // js/async/web-worker.ts
  var respond = createResponder();
  addEventListener("message", ({ data }) => postMessage(respond(data)));
  addEventListener("messageerror", () => {
    throw new Error("The module could not be received.");
  });
})();
