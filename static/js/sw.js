import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Workbox adds the scope to the name, so other sites on this origin keep their caches.
setCacheNameDetails({ prefix: "patience" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
