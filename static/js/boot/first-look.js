// A first visit's table, shown while Python downloads. With no link it is the very deal that will
// be played, and taps on it count. For a link it is that game's layout, with the cards face down.
import { load } from "../page/files.js";
import { translated } from "./language.js";
import { showDrawing } from "./picture.js";
import { linkedGame } from "./pools.js";

const root = document.documentElement;
const table = document.getElementById("table");
let dealt = 0;

export const picturedDeal = () => dealt;

function isNewcomer() {
  try {
    return ![SHARED.keys.settings, SHARED.keys.current].some((key) => localStorage.getItem(key));
  } catch {
    return true;
  }
}

function nearest(pictures) {
  const apart = ({ size: [width, height] }) =>
    2 * Math.abs(Math.log(width / table.clientWidth)) +
    Math.abs(Math.log(height / table.clientHeight));
  return pictures.reduce((best, other) => (apart(other) < apart(best) ? other : best));
}

function turnOver(picture, tops) {
  for (const { name, cards } of picture.piles.filter((pile) => pile.name in tops)) {
    cards.push([cards.pop()[0], "card face free", tops[name]]);
  }
}

/** `speaking` ends when the language is known. */
export async function showFirstLook(speaking) {
  const name = location.hash ? linkedGame() : "start";
  if (!(isNewcomer() && (name === "start" || name in POOL))) {
    return;
  }
  const [text] = await Promise.all([load(`${SITE.app}/first/${name}.json`), speaking]);
  if (!text || "ready" in root.dataset) {
    return;
  }
  const look = JSON.parse(text);
  const mouse = matchMedia("(hover: hover) and (pointer: fine)").matches;
  const picture = nearest(
    mouse && innerWidth >= SHARED.desktopWidth ? look.desktop : look.pictures,
  );
  if (look.desktop.includes(picture)) {
    Object.assign(root.dataset, SHARED.desktopLooks);
  }
  const deals = Object.keys(look.deals ?? {});
  dealt = Number(deals[Math.floor(Math.random() * deals.length)] ?? 0);
  turnOver(picture, look.deals?.[dealt] ?? {});
  document.getElementById("how").textContent = translated(mouse ? look.mouseTip : look.tip);
  root.dataset.first = "";
  showDrawing(picture, [translated(look.title), "", ""], 0, `deal ${dealt}`, { grow: true });
}
