// Time and memory, as `stress` writes them.

export const inSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;

/** Rounded down, since it is a lower bound. */
export const inMegabytes = (megabytes: number): string => `${Math.floor(megabytes)} MB`;
