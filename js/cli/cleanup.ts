// What must be undone however the command ends, by Ctrl-C too.
import { onExit } from "signal-exit";

const pending = new Set<() => void>();

onExit(() => {
  for (const action of [...pending].reverse()) action();
});

// With no listener of ours, `signal-exit` would end the command at a write past `ulimit -f`, before it says why.
process.on("SIGXFSZ", () => {});

/** `action` runs once: when the function that this returns is called, or else when the command ends. */
export function atEnd(action: () => void): () => void {
  const once = (): void => {
    if (pending.delete(once)) action();
  };
  pending.add(once);
  return once;
}
