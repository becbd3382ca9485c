// Two browser features that PyScript gets stand-ins for while it starts.

// PyScript opens IndexedDB for a package cache that we never use, and stops dead where storage
// is blocked. Until it has started, it gets an empty database that is always there.
function lendEmptyDatabase() {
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

// PyScript searches every change to the page for new scripts and `py-click` attributes. There are
// never any, and the search would be a tenth of each tap.
function ignoreWatcher() {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...what) {
    if (!new Error().stack.includes(SITE.pyscript)) {
      observe.apply(this, what);
    }
  };
  return () => Object.assign(MutationObserver.prototype, { observe });
}

/** Returns the function that puts the real ones back. */
export function lendStandIns() {
  const loans = [lendEmptyDatabase(), ignoreWatcher()];
  return () => {
    for (const giveBack of loans) {
      giveBack();
    }
  };
}
