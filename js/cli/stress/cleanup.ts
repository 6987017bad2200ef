// What must be undone however the command ends, by Ctrl-C too.

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;

let pending: Set<() => void> | undefined;

function listen(): Set<() => void> {
  const actions = new Set<() => void>();
  const runAll = (): void => {
    for (const action of [...actions].reverse()) action();
  };
  process.on("exit", runAll);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      runAll();
      process.kill(process.pid, signal);
    });
  }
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
