// What a worker does. It loads nothing: the first request is the compiled module, and the rest are chunks.

export type Request = WebAssembly.Module | [x: bigint, indices: number[]];

/** Each chunk's terms. It is `null` for the module, and for lack of memory. */
export type Response = BigUint64Array[] | null;

export interface Exports {
  memory: WebAssembly.Memory;
  /** Whether there was the memory for it. Without the glue, a boolean is 0 or 1. */
  evaluate_chunk(x: bigint, index: number): 0 | 1;
  terms_address(): number;
  terms_length(): number;
}

/** A chunk calls none of the module's imports, so none needs its glue. */
export function instantiate(compiled: WebAssembly.Module): Exports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
    imports[from] ??= {};
    imports[from][name] = () => {};
  }
  return new WebAssembly.Instance(compiled, imports).exports as unknown as Exports;
}

export function evaluateIn(wasm: Exports, x: bigint, indices: number[]): Response {
  const terms: BigUint64Array[] = [];
  for (const index of indices) {
    if (!wasm.evaluate_chunk(x, index)) return null;
    // An address past 2 GiB arrives as a negative number.
    terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
  }
  return terms;
}

export function createResponder(): (request: Request) => Response {
  let wasm: Exports;
  return (request) => {
    if (Array.isArray(request)) return evaluateIn(wasm, request[0], request[1]);
    wasm = instantiate(request);
    return null;
  };
}
