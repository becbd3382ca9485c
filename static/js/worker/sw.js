import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Workbox adds the scope to the name, so other sites on this origin keep their caches.
setCacheNameDetails({ prefix: "patience" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// Taking over drops the old version's files, so it waits while another tab may still load them.
async function takeOver(reply) {
  const { scope } = self.registration;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter(({ url }) =>
    [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]),
  );
  reply.postMessage(ours.length <= 1);
  if (ours.length <= 1) {
    await self.skipWaiting();
  }
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") {
    event.waitUntil(takeOver(event.ports[0]));
  }
});
