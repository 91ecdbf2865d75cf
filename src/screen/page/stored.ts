import { useState } from "preact/hooks";

/** State that this browser keeps from one visit to the next, unless it allows no storage. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      return initial;
    }
  });
  const store = (next: T): void => {
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The value still holds until the page is closed.
    }
  };
  return [value, store];
}
