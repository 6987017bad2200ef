// Texts that last while the browser's tab is open or, where storage is denied or full, until a reload.

/** @type {Map<string, string>} */
const inMemory = new Map();

/** @type {(name: string) => string} Other sites may share the origin. */
const keyOf = (name) => `prime-games ${location.pathname} ${name}`;

/** @type {(name: string) => string | undefined} */
export const recall = (name) => {
  try {
    return inMemory.get(name) ?? sessionStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
};

/** @type {(name: string, text: string) => void} */
export const remember = (name, text) => {
  if (inMemory.get(name) === text) return;
  inMemory.set(name, text);
  try {
    sessionStorage.setItem(keyOf(name), text);
  } catch {
    // The copy in memory serves.
  }
};
