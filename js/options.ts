/**
 * A plain copy of a caller's options. Their getters run here, outside the module, so what they throw
 * is never taken for a crash. Anything that is no object is left for the module to judge.
 */
export function copyOf<T>(options: T, ...keys: (keyof NonNullable<T>)[]): T {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return options;
  const copy = (value: unknown) => (Array.isArray(value) ? [...value] : value);
  return Object.fromEntries(keys.map((key) => [key, copy((options as NonNullable<T>)[key])])) as T;
}
