// Judge text that the module answers a part at a time. Its memory there is given back by `free`.
import { branded } from "./errors.js";
import { call, type Full, isInUse } from "./instance.js";
import type { CountOptions, GameId, ReadOptions } from "./types.js";

type InModule = InstanceType<Full["Parts"]>;

export class Parts {
  private readonly owner: Full;
  private inModule: InModule | undefined;

  constructor(game: GameId, options: (ReadOptions & CountOptions) | undefined) {
    this.owner = call((wasm) => wasm);
    this.inModule = call((wasm) => new wasm.Parts(game, options));
  }

  use<T>(work: (parts: InModule) => T): T {
    const { inModule } = this;
    if (!inModule) throw new Error("The text has ended.");
    if (isInUse(this.owner)) return call(() => work(inModule));
    throw branded(new Error("prime-games crashed in another call, which ended this one. Start it again."), "crashed");
  }

  free(): void {
    // After a crash its instance is gone, and with it all that there was to free.
    if (isInUse(this.owner)) this.inModule?.free();
    this.inModule = undefined;
  }
}

/** At least one slice. What is not bytes is given whole, for the module to refuse. */
export function* slicesOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  let rest = bytes;
  while (ArrayBuffer.isView(rest) && rest.length > size) {
    yield rest.subarray(0, size);
    rest = rest.subarray(size);
  }
  yield rest;
}
