// What each press needs from the DOM, gathered here because every call from Python costs time.
const table = document.getElementById("table");

// A screen reader presses a card's very middle, where another card may lie. Its click then names
// the card that was meant.
function aimedAtCoveredMiddle({ target, clientX: x, clientY: y }) {
  const box = target.getBoundingClientRect();
  const middle = Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y) <= 1;
  return middle && document.elementFromPoint(x, y) !== target;
}

/**
 * `hear(phase, pointer, x, y)` gets "down", "move", "up" and "cancel", in the table's own pixels,
 * "mouse-down" in place of a mouse's "down", "hold" once a press has lasted `holdMs`, and "sweep"
 * for a right click.
 */
export function watchPointers(hear, holdMs) {
  let origin;
  let pressed;
  let holding;
  const press = (pointer) => {
    pressed = pointer;
    clearTimeout(holding);
    holding = pointer === undefined ? undefined : setTimeout(hear, holdMs, "hold", 0, 0, 0);
  };
  const tell = (phase, { pointerId, clientX, clientY }) =>
    hear(phase, pointerId, clientX - origin.left, clientY - origin.top);
  const cancel = () => {
    if (pressed !== undefined) {
      press(undefined);
      hear("cancel", 0, 0, 0);
    }
  };
  table.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) {
      const sweeping = event.button === 2 && pressed === undefined;
      cancel();
      if (sweeping) {
        hear("sweep", 0, 0, 0);
      }
    } else if (!aimedAtCoveredMiddle(event)) {
      origin = table.getBoundingClientRect();
      press(event.pointerId);
      try {
        table.setPointerCapture(pressed);
      } catch {
        // A pointer that a program made up cannot be captured.
      }
      tell(event.pointerType === "mouse" ? "mouse-down" : "down", event);
    }
  });
  table.addEventListener(
    "pointermove",
    (event) => event.pointerId === pressed && tell("move", event),
  );
  table.addEventListener("pointerup", (event) => {
    if (event.pointerId === pressed) {
      press(undefined);
      tell("up", event);
    }
  });
  table.addEventListener("lostpointercapture", ({ pointerId, target }) => {
    if (pointerId === pressed && target === table) {
      cancel();
    }
  });
  table.addEventListener("pointercancel", cancel);
  addEventListener("blur", cancel);
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  // Left alone, a quick drag counts as a fling, and the browser swallows the next tap.
  table.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault());
}
