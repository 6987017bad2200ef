// What the system says about processes: on Linux, in /proc. Elsewhere there seem to be none.
import { readdirSync, readFileSync } from "node:fs";

export interface Process {
  id: number;
  parent: number;
  session: number;
  /** Tells it from a later process with the same id. */
  key: string;
  /** Processor time so far, with that of its children that have ended. */
  seconds: number;
}

/** In MB. */
export interface Memory {
  /** The most that is known to have been resident at once. */
  peak: number;
  /** The largest main stack. */
  stack: number;
}

const TICKS_A_SECOND = 100;

/** A process may end at any moment. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

export function idsIn(folder = ""): number[] {
  try {
    return readdirSync(`/proc/${folder}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}

/** The fields after the name, which may hold anything. proc(5) numbers the first of them 3. */
const fieldsOf = (path: string): string[] =>
  read(`${path}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");

export function processWith(id: number): Process {
  const fields = fieldsOf(`${id}`).map(Number);
  const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0) / TICKS_A_SECOND;
  return { id, parent: fields[1], session: fields[3], key: `${id} ${fields[19]}`, seconds };
}

/** How many processes the system has ended for lack of memory, since it started. */
export const endedForMemory = (): number => Number(/^oom_kill (\d+)/m.exec(read("vmstat"))?.[1] ?? 0);

export const hasVariable = ({ id }: Process, assignment: string): boolean =>
  read(`${id}/environ`).split("\0").includes(assignment);

/** Whether some thread is running, or waiting only for a processor. */
export const isBusy = ({ id }: Process): boolean =>
  idsIn(`${id}/task`).some((thread) => fieldsOf(`${id}/task/${thread}`)[0] === "R");

const megabytes = (text: string, field: string): number =>
  Number(new RegExp(`^${field}:\\s*(\\d+) kB`, "m").exec(text)?.[1] ?? 0) / 1024;

/** `known` raised by a look at these processes, or `undefined` if none has memory to look at. */
export function memoryOf(processes: Process[], known: Memory): Memory | undefined {
  const statuses = processes.map(({ id }) => read(`${id}/status`));
  const each = (field: string): number[] => statuses.map((status) => megabytes(status, field));
  const sum = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
  const resident = sum(each("VmRSS"));
  if (resident === 0) return undefined;
  const peak = Math.max(known.peak, ...each("VmHWM"));
  // Forked processes share pages. Counting each once is slow, so it is done only if it could raise the peak.
  const together = resident > peak ? sum(processes.map(({ id }) => megabytes(read(`${id}/smaps_rollup`), "Pss"))) : 0;
  return { peak: Math.max(peak, together), stack: Math.max(known.stack, ...each("VmStk")) };
}
