// What a worker does. It loads nothing: the first request is the compiled module, and the rest are chunks.

export type Request = WebAssembly.Module | [x: bigint, index: number];

/** A chunk's terms. It is `null` for the module, and for lack of memory. */
export type Response = BigUint64Array | null;

interface Exports {
  memory: WebAssembly.Memory;
  lane_chunk(x: bigint, index: number): number;
}

/** A chunk calls none of the module's imports, so none needs its glue. */
function instantiate(compiled: WebAssembly.Module): Exports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
    imports[from] ??= {};
    imports[from][name] = () => {};
  }
  return new WebAssembly.Instance(compiled, imports).exports as unknown as Exports;
}

export function createResponder(): (request: Request) => Response {
  let wasm: Exports;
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
