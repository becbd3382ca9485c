// On a developer's machine, one port serves one project after another.
export const ON_LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

// Being written here puts these words in the script that is searched for them. Never change them.
const MARK = "This is the service worker of Patience.";
const WAIT_MS = 2000;

/** Whether a server answers here without our script. With no answer, the game plays offline. */
export async function anotherSiteIsHere() {
  try {
    const signal = AbortSignal.timeout(WAIT_MS);
    const response = await fetch(location.href, { cache: "no-store", redirect: "manual", signal });
    return !(await response.text()).includes(MARK);
  } catch {
    return false;
  }
}
