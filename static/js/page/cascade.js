// The win: the player's own cards leave their piles one by one and bounce off the table.
// Each path is worked out beforehand, so the browser plays it with no script running.
const root = document.documentElement;
const table = document.getElementById("table");
const LAUNCHING_MS = 3600; // From the first card to the last.
const FRAME_S = 1 / 30;
const BOUNCE = 0.74;
let running;

/** Throws a card towards the far side. Speeds are in table sizes a second. */
function flight(card, room) {
  const box = card.getBoundingClientRect();
  const floor = Math.max(room.bottom - box.bottom, 0);
  const toTheRight = Math.random() > (box.left - room.left) / room.width;
  const across = room.width * (0.22 + Math.random() * 0.3) * (toTheRight ? 1 : -1);
  const spin = (Math.random() - 0.5) * 50;
  const gravity = room.height * 3.2;
  let down = -room.height * (Math.random() * 0.5 + (floor < room.height / 3 ? 1.8 : 0));
  const frames = [];
  for (let x = 0, y = 0, s = 0; box.right + x > -40 && box.left + x < innerWidth + 40; ) {
    frames.push({ transform: `translate(${x}px, ${y}px) rotate(${spin * s}deg)` });
    down += gravity * FRAME_S;
    [x, y, s] = [x + across * FRAME_S, y + down * FRAME_S, s + FRAME_S];
    if (y > floor) {
      [y, down] = [floor, -down * BOUNCE];
    }
  }
  return frames;
}

/** Top cards first, a pile at a time in turn. */
function inOrder() {
  const piles = [...table.children].reverse().map((pile) => [...pile.children].reverse());
  if (table.querySelector(".stacked")) {
    return piles.flat();
  }
  const deepest = Math.max(...piles.map((cards) => cards.length));
  return Array.from({ length: deepest }, (_, i) => piles.flatMap((cards) => cards[i] ?? [])).flat();
}

export async function cascade() {
  running?.abort();
  if (!Number(getComputedStyle(root).getPropertyValue("--pace"))) {
    return;
  }
  const run = new AbortController();
  const flights = [];
  running = run;
  root.dataset.cascade = "";
  run.signal.onabort = () => {
    delete root.dataset.cascade;
    for (const animation of flights) {
      animation.cancel();
    }
  };
  const skip = ({ target }) => target.className === "shield" || run.abort();
  for (const name of ["pointerdown", "keydown", "wheel", "resize", "hashchange", "storage"]) {
    addEventListener(name, skip, { capture: true, signal: run.signal });
  }
  // The last cards must first reach their piles.
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(table.getAnimations({ subtree: true }).map(({ finished }) => finished));
  if (run.signal.aborted) {
    return;
  }
  const [cards, room] = [inOrder(), table.getBoundingClientRect()];
  cards
    .map((card) => flight(card, room))
    .forEach((frames, i) => {
      const delay = (LAUNCHING_MS * i) / cards.length;
      const duration = frames.length * FRAME_S * 1000;
      flights.push(cards[i].animate(frames, { delay, duration, fill: "forwards" }));
    });
  await Promise.allSettled(flights.map(({ finished }) => finished));
  run.abort();
}
