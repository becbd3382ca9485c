// The code and weights behind hints and reviews. They come once the table is playable.
const PLACE = "/coach.zip";
let loading;
let loaded = false;

export const hasCoach = () => loaded;

async function install(url, starting) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: ${response.status}`);
  }
  const [python, content] = await Promise.all([starting, response.arrayBuffer()]);
  python.FS.writeFile(PLACE, new Uint8Array(content), { canOwn: true });
  for (const name of SITE.coach.packages) {
    python.pyimport(name).__path__.push(`${PLACE}/${name.replaceAll(".", "/")}`);
  }
  loaded = true;
}

/** Whether it arrived. After a failure, the next call tries again. */
export async function loadCoach(url, starting) {
  loading ??= install(url, starting);
  await loading.catch(() => {
    loading = undefined;
  });
  return loaded;
}
