/** localStorage for small comforts. Where it is blocked or full, they last until the page closes. */
export const local = {
  getItem(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },

  setItem(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
    } catch {
      // Nothing of the user's work depends on it.
    }
  },
};

export function readLocal<T>(key: string): T | undefined {
  try {
    return JSON.parse(local.getItem(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export const writeLocal = (key: string, value: unknown): void =>
  local.setItem(key, JSON.stringify(value ?? null));
