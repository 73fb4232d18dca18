// Small settings. A browser whose storage is full or turned off throws, and the page works on.

type Store = "sessionStorage" | "localStorage";

export function recall(store: Store, name: string): string {
  try {
    return window[store].getItem(`irforge.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(store: Store, name: string, value: string) {
  try {
    if (value) window[store].setItem(`irforge.${name}`, value);
    else window[store].removeItem(`irforge.${name}`);
  } catch {
    // It lasts until the next reload.
  }
}
