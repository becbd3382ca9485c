// PyScript searches every change to the page for new scripts and `py-click` attributes. There are
// never any, and the search would slow each tap.

/** Returns the function that puts the real `observe` back. */
export function ignorePageWatcher() {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...what) {
    if (!new Error().stack.includes(SITE.pyscript)) {
      observe.apply(this, what);
    }
  };
  return () => Object.assign(MutationObserver.prototype, { observe });
}
