// The line to one worker, which each platform opens in its own way.
import type { Request, Response } from "./responder.js";

export interface Port {
  send(request: Request): void;
  end(): void;
}

export interface Listeners {
  onResponse(response: Response): void;
  onDeath(cause: unknown): void;
}
