// The numbers of the verified deals. POOL holds the first game's, and null for those to be fetched.
import { load } from "../page/files.js";

export const pool = (game) => JSON.stringify(game in POOL ? POOL[game] : {});

export const linkedGame = () => /game=([\w-]+)/.exec(location.hash)?.[1];

/** A link's game is wanted at once, so its numbers come while Python starts. */
export async function fetchLinkedPool() {
  const game = linkedGame();
  if (POOL[game] === null) {
    POOL[game] = JSON.parse((await load(`${SITE.app}/pool/${game}.json`)) ?? "null");
  }
}
