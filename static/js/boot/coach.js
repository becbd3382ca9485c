// The code and weights behind hints and reviews: a part that all games share, and one for each game.
// They come once the game is on the table.
const loading = new Map();
const loaded = new Set();

const partsFor = (game) => ["shared", game].filter((part) => part in SITE.coach);

export const hasCoach = (game) => partsFor(game).every((part) => loaded.has(part));

async function download(part) {
  const response = await fetch(`${SITE.app}/coach/${part}.zip`);
  if (!response.ok) {
    throw new Error(`${part}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

async function install(part, starting, after) {
  // A game's modules go into packages that the shared part brings.
  const [python, content] = await Promise.all([starting, download(part), after]);
  const place = `/${part}.zip`;
  python.FS.writeFile(place, content, { canOwn: true });
  for (const name of SITE.coach[part]) {
    python.pyimport(name).__path__.push(`${place}/${name.replaceAll(".", "/")}`);
  }
  loaded.add(part);
}

/** Whether it arrived. After a failure, the next call tries again. */
export async function loadCoach(game, starting) {
  let last;
  for (const part of partsFor(game)) {
    last = loading.get(part) ?? install(part, starting, last);
    loading.set(part, last);
    last.catch(() => loading.delete(part));
  }
  await last.catch(() => {});
  return hasCoach(game);
}
