// The service worker: offline play, and updates that wait until the player is ready.
const root = document.documentElement;
let updating = false;

function tell(name) {
  root.dataset[name] = "";
  dispatchEvent(new Event(`patience:${name}`));
}

/** Switches to the waiting version and reloads. False if another tab still needs this one. */
export async function update() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) {
    location.reload();
    return true;
  }
  updating = true;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  updating = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return updating;
}

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * As the page opens nothing is under way, so a version that is already waiting comes in unasked.
 * Downloads wait for this, because a busy service worker cannot be replaced.
 */
export async function updateOnOpening() {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", () => updating && location.reload());
    const registration = workers.controller && (await workers.getRegistration());
    if (!registration?.waiting || registration.scope !== new URL("./", location).href) {
      return;
    }
    // Just after a reload, the page that was here before may still count as another tab.
    if ((await update()) || (await pause(400).then(update))) {
      await pause(4000); // The reload normally cuts this short.
    }
  } catch {
    // Private windows and plain http have no service worker. The menu says what that means.
  }
}

async function look() {
  try {
    // Registering again also retries a first install that was cut off.
    const registration = await navigator.serviceWorker.register("sw.js");
    const report = () => {
      if (registration.active?.state === "activated") {
        tell("offline");
        if (registration.waiting && !updating) {
          tell("update");
        }
      }
    };
    const follow = () => {
      for (const stage of ["installing", "waiting", "active"]) {
        if (registration[stage]) {
          registration[stage].onstatechange = report;
        }
      }
    };
    registration.onupdatefound = follow;
    follow();
    report();
    await registration.update();
  } catch {
    // No service worker, or no network just now.
  }
}

/** Called once the table is playable, so that filling the cache does not compete with start-up. */
export function keepOffline() {
  look();
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}
