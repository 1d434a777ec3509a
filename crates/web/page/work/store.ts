// Our keys in the browser's storage, which may be full or forbidden.

/** With the version of the format. */
const PREFIX = "finalist.2.";

export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const read = (name: string): string | null => attempt(() => localStorage.getItem(PREFIX + name)) ?? null;

/** Null removes it. Returns whether that worked. */
export function write(name: string, text: string | null): boolean {
  return attempt(() => (text === null ? localStorage.removeItem(PREFIX + name) : localStorage.setItem(PREFIX + name, text), true)) ?? false;
}

/** The rest of each name that has this start. */
export function namesAfter(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice((PREFIX + start).length) : []));
}
