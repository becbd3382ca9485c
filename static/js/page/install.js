let invitation;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // The app offers it itself, after a win.
  invitation = event;
});

/** "installed", "prompt" (the browser will ask), "ios", "mac" (Safari) or "manual". */
export function installRoute() {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    return "installed";
  }
  // An iPad calls itself a Mac.
  const apple = /iPhone|iPad|iPod/.test(navigator.userAgent);
  const ios = apple || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (ios) {
    return "ios";
  }
  // Only Safari gives a version this way, and it has had Add to Dock since 17.
  if (navigator.userAgent.match(/Macintosh.* Version\/(\d+).* Safari/)?.[1] >= 17) {
    return "mac";
  }
  return invitation ? "prompt" : "manual";
}

export function install() {
  invitation?.prompt();
  invitation = undefined;
}

/**
 * Asks the browser not to clear our storage when space runs short. Firefox puts the question to the
 * player, so there it waits until `mayPrompt` says that they are thinking about their saves.
 */
export function persist(mayPrompt) {
  if (mayPrompt || !/Firefox\//.test(navigator.userAgent)) {
    navigator.storage?.persist?.().catch(() => {});
  }
}
