// Listening to an AbortSignal. All calls share one listener, since Node warns of a leak at the eleventh.

type OnAbort = (reason: unknown) => void;

interface Audience {
  members: Set<OnAbort>;
  tellAll(): void;
}

const audiences = new WeakMap<AbortSignal, Audience>();

function audienceOf(signal: AbortSignal): Audience {
  const members = new Set<OnAbort>();
  const tellAll = (): void => {
    for (const onAbort of members) onAbort(signal.reason);
  };
  if (!audiences.has(signal)) audiences.set(signal, { members, tellAll });
  return audiences.get(signal) as Audience;
}

/** Calls `onAbort` at once if the signal has aborted already. Returns the function that ends the listening. */
export function listen(signal: AbortSignal, onAbort: OnAbort): () => void {
  const { members, tellAll } = audienceOf(signal);
  if (members.size === 0) signal.addEventListener("abort", tellAll);
  members.add(onAbort);
  if (signal.aborted) onAbort(signal.reason);
  return () => {
    members.delete(onAbort);
    if (members.size === 0) signal.removeEventListener("abort", tellAll);
  };
}
