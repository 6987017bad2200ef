// An object that lives in the module's memory from one call to the next.
import { branded } from "./errors.js";
import { call, type Full, isInUse } from "./instance.js";

export class Held<Thing extends { free(): void }> {
  private readonly owner = call((wasm) => wasm);
  private thing: Thing | undefined;

  constructor(make: (wasm: Full) => Thing) {
    this.thing = call(make);
  }

  use<T>(work: (thing: Thing) => T): T {
    const { thing } = this;
    if (!thing) throw new Error("The work has ended.");
    if (isInUse(this.owner)) return call(() => work(thing));
    throw branded(new Error("prime-games crashed in another call, which ended this one. Start it again."), "crashed");
  }

  /** For work after which the module has freed it. */
  useUp<T>(work: (thing: Thing) => T): T {
    try {
      return this.use(work);
    } finally {
      this.thing = undefined;
    }
  }

  free(): void {
    // After a crash its instance is gone, and with it all that there was to free.
    if (isInUse(this.owner)) this.thing?.free();
    this.thing = undefined;
  }
}
