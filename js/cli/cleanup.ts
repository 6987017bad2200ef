// What must be undone however the command ends, by Ctrl-C too.
import { onExit } from "signal-exit";

let pending: Set<() => void> | undefined;

/** From here on a signal waits for the event loop, so this is put off until there is something to undo. */
function listen(): Set<() => void> {
  const actions = new Set<() => void>();
  onExit(() => {
    for (const action of [...actions].reverse()) action();
  });
  // Or `signal-exit` would end the command at a write past `ulimit -f`, before it says why.
  process.on("SIGXFSZ", () => {});
  return actions;
}

/** `action` runs once: when the function that this returns is called, or else when the command ends. */
export function atEnd(action: () => void): () => void {
  pending ??= listen();
  const once = (): void => {
    if (pending?.delete(once)) action();
  };
  pending.add(once);
  return once;
}
