/** Called once the table is playable, so that filling the cache does not compete with start-up. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "";
    dispatchEvent(new Event("patience:offline"));
  } catch {
    // Private windows and plain http have no service worker. The menu says what that means.
  }
}
