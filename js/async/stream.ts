// What answers the parts of an async stream.
import type { Answerer, StreamedText } from "../stream.js";
import type { Solution } from "../types.js";
import { answerPart } from "./text.js";
import type { Watch } from "./watch.js";

/** Workers wait this long for the next part. A stream that is abandoned then keeps no process alive. */
const LINGER_MS = 1000;

export class WatchedAnswerer implements Answerer {
  private stopListening: (() => void) | undefined;
  private release: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly watch: Watch) {}

  start(fail: (reason: unknown) => void): void {
    this.stopListening = this.watch.listen(fail);
  }

  async answer(text: StreamedText, bytes: Uint8Array, isEnd: boolean): Promise<Solution<Uint8Array>> {
    const { watch } = this;
    watch.throwIfStopped();
    clearTimeout(this.timer);
    this.release ??= watch.pool.hold(watch.crew);
    await answerPart(text, bytes, isEnd, watch);
    watch.throwIfStopped();
    if (watch.pool.hasThreads) this.timer = setTimeout(() => this.letWorkersGo(), LINGER_MS);
    else this.letWorkersGo();
    const solution = text.use((stream) => stream.take());
    if (isEnd) watch.finish();
    return solution;
  }

  end(): void {
    this.watch.stop(new Error("The stream has ended."));
    this.stopListening?.();
    this.letWorkersGo();
  }

  private letWorkersGo(): void {
    clearTimeout(this.timer);
    this.release?.();
    this.release = undefined;
  }
}
