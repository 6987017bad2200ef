// Somewhere to evaluate chunks: a worker or, where there can be none, the calling thread.
import { internals } from "prime-games";
import { startWorker } from "#platform";
import type { Port } from "./port.js";
import { type Exports, evaluateIn, instantiate, type Request, type Response } from "./responder.js";
import type { Turns } from "./turns.js";

const { branded, call, callExports, compiledModule } = internals;

export interface Thread {
  /** Each chunk's terms, or `null` if this thread cannot do them and another may. */
  evaluate(x: bigint, indices: number[]): Promise<Response>;
  /** Gives its memory back. A chunk that is under way is rejected. */
  end(): void;
  readonly hasEnded: boolean;
}

const crash = (what: string, cause?: unknown): Error =>
  branded(new Error(`${what} Try again, with fewer threads or more free memory.`), "crashed", { cause });

export class WorkerThread implements Thread {
  private port: Port | undefined;
  private pending: { resolve(response: Response): void; reject(error: Error): void } | undefined;
  /** Why it takes no more requests. */
  private ending: Error | undefined;
  private wasEndedFromOutside = false;
  private readonly hasStarted = this.start().then(
    () => true,
    () => false,
  );

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  async evaluate(x: bigint, indices: number[]): Promise<Response> {
    const isUnavailable = !(await this.hasStarted) && !this.wasEndedFromOutside;
    return isUnavailable ? null : this.ask([x, indices]);
  }

  end(): void {
    this.wasEndedFromOutside = true;
    this.close(new Error("The thread was ended."));
  }

  private async start(): Promise<void> {
    this.port = startWorker({
      onResponse: (response) => this.pending?.resolve(response),
      onDeath: (cause) => this.close(crash("A worker that was counting primes died.", cause)),
    });
    await this.ask(compiledModule());
  }

  private ask(request: Request): Promise<Response> {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      if (this.ending) reject(this.ending);
      else this.port?.send(request);
    });
  }

  private close(reason: Error): void {
    if (this.ending) return;
    this.ending = reason;
    this.port?.end();
    this.pending?.reject(reason);
  }
}

/** It takes an instance of its own, whose memory can be given back. With no room for one, it uses the main entry's. */
export class CallingThread implements Thread {
  hasEnded = false;
  private own: Exports | undefined;

  constructor(private readonly turns: Turns) {
    try {
      this.own = instantiate(compiledModule());
    } catch {
      // Each instance reserves gigabytes of addresses, which a process may be denied.
    }
  }

  evaluate(x: bigint, indices: number[]): Promise<Response> {
    return this.turns.takeLong(() => {
      if (this.hasEnded) throw new Error("The thread was ended.");
      const terms = this.evaluateNow(x, indices);
      if (!terms) throw crash(`There is not enough memory to count the primes up to ${x}.`);
      return terms;
    });
  }

  end(): void {
    if (!this.hasEnded && !this.own) call((wasm) => wasm.dropTables());
    this.hasEnded = true;
    this.own = undefined;
  }

  private evaluateNow(x: bigint, indices: number[]): Response {
    if (!this.own) return callExports((wasm) => evaluateIn(wasm as Exports, x, indices));
    try {
      return evaluateIn(this.own, x, indices);
    } catch (cause) {
      throw crash("A count of primes stopped unexpectedly.", cause);
    }
  }
}
