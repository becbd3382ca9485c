// PyScript opens IndexedDB for a package cache that we never use, and stops dead where storage
// is blocked. Until it has started, it gets an empty database that is always there.

/** Returns the function that puts the real one back. */
export function lendEmptyDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}
