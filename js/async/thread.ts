// Somewhere to evaluate chunks, one at a time: a worker or, where none can start, the calling thread.
import { internals } from "prime-games";
import { startWorker } from "#platform";
import { createResponder, type Request, type Response } from "./responder.js";
import type { Turns } from "./turns.js";

const { branded, compiledModule } = internals;

export interface Port {
  send(request: Request): void;
  end(): void;
}

export interface Listeners {
  onResponse(response: Response): void;
  onDeath(cause: unknown): void;
}

/** Its instance is its own, so its memory is given back when it ends. */
function onThisThread(turns: Turns, { onResponse, onDeath }: Listeners): Port {
  let respond: ReturnType<typeof createResponder> | undefined = createResponder();
  return {
    send(request) {
      turns.take(() => respond && onResponse(respond(request)), true).catch(onDeath);
    },
    end() {
      respond = undefined;
    },
  };
}

const crash = (what: string, cause?: unknown): Error =>
  branded(new Error(`${what} Try again, with fewer threads or more free memory.`), "crashed", { cause });

export class Thread {
  hasEnded = false;
  private port: Port | undefined;
  private pending: { resolve(response: Response): void; reject(error: Error): void } | undefined;
  private readonly ready: Promise<unknown>;

  constructor(turns: Turns, onNoWorker: () => void) {
    this.ready = this.open(startWorker).catch((error) => {
      if (this.hasEnded) throw error;
      onNoWorker();
      return this.open((listeners) => onThisThread(turns, listeners));
    });
  }

  private async open(start: (listeners: Listeners) => Port): Promise<void> {
    let isReady = false;
    this.port?.end();
    const port = start({
      onResponse: (response) => port === this.port && this.pending?.resolve(response),
      onDeath: (cause) => {
        if (port !== this.port) return;
        this.pending?.reject(crash("A worker that was counting primes died.", cause));
        if (isReady) this.end();
      },
    });
    this.port = port;
    await this.ask(compiledModule());
    isReady = true;
  }

  private ask(request: Request): Promise<Response> {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      if (this.hasEnded) reject(crash("A worker that was counting primes died."));
      else this.port?.send(request);
    });
  }

  async evaluate(x: bigint, index: number): Promise<BigUint64Array> {
    await this.ready;
    const terms = await this.ask([x, index]);
    if (!terms) throw crash(`There is not enough memory to count the primes up to ${x}.`);
    return terms;
  }

  end(): void {
    this.hasEnded = true;
    this.port?.end();
    this.pending?.reject(new Error("The thread was ended."));
  }
}
