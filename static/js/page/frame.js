/** Runs once the next frame has been drawn. Calls are kept in order. */
export function afterFrame(run) {
  requestAnimationFrame(() => setTimeout(run));
}
