/**
 * Gives a function that lists, as JSON, the keys whose values have changed since its last call.
 * Comparing here spares Python from reading hundreds of records to find the one that differs.
 */
export function watchStorage(name) {
  let known = new Map();
  return () => {
    const storage = window[name];
    const now = new Map(Object.keys(storage).map((key) => [key, storage.getItem(key)]));
    const keys = [...new Set([...known.keys(), ...now.keys()])];
    const changed = keys.filter((key) => known.get(key) !== now.get(key));
    known = now;
    return JSON.stringify(changed);
  };
}
