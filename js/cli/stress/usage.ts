// What a group of processes is doing, where the system says: on Linux, in /proc.
import { readdirSync, readFileSync } from "node:fs";

export interface Usage {
  /** Processor time so far, with that of children that have ended. */
  seconds: number;
  /** Whether some thread is running, or waiting only for a processor. */
  isBusy: boolean;
}

const TICKS_A_SECOND = 100;

/** A process may end at any moment, and other systems have no such files. */
function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const idsIn = (folder: string): string[] => orNone(() => readdirSync(folder).filter((name) => /^\d+$/.test(name)));

/** The fields after the name, which may hold anything: state, parent, group, and from index 11 four times. */
const statusOf = (path: string): string[] =>
  orNone(() =>
    readFileSync(`${path}/stat`, "latin1")
      .replace(/^.*\) /s, "")
      .split(" "),
  );

export function usageOf(group: number): Usage {
  const usage = { seconds: 0, isBusy: false };
  for (const id of idsIn("/proc")) {
    const status = statusOf(`/proc/${id}`);
    if (Number(status[2]) !== group) continue;
    for (const ticks of status.slice(11, 15)) usage.seconds += Number(ticks) / TICKS_A_SECOND;
    usage.isBusy ||= idsIn(`/proc/${id}/task`).some((thread) => statusOf(`/proc/${id}/task/${thread}`)[0] === "R");
  }
  return usage;
}
