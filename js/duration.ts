/** An estimate in words, such as "45 s". It is no finer than it can be true. */
export function duration(seconds: number): string {
  if (seconds < 20) return `${Math.max(Math.ceil(seconds), 1)} s`;
  if (seconds < 90) return `${5 * Math.round(seconds / 5)} s`;
  const minutes = seconds / 60;
  return minutes < 90 ? `${Math.round(minutes)} min` : `${Math.round(minutes / 60)} h`;
}
