// The page's end of the worker, which starts when it is first needed.
// WebAssembly's heap never shrinks, so a worker that has grown past this is let go, unless
// it holds a search that the player may want carried on.
const LARGE_HEAP = 100 * 1024 * 1024;
// A worker that says nothing for this long has hung, or will never finish loading.
const SILENCE_MS = 90_000;

let worker;
let id = 0;
let listener;
let watchdog;

function retire() {
  worker?.terminate();
  worker = undefined;
}

/** @param {import("../worker/worker.js").Reply} message */
function hear(message) {
  const { failed, heap, progress, resumable } = message;
  const tell = listener;
  clearTimeout(watchdog);
  if (failed || (heap > LARGE_HEAP && !resumable)) {
    retire();
  }
  if (progress === undefined) {
    listener = undefined;
  } else {
    watch();
  }
  tell?.(JSON.stringify(message));
}

function watch() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => hear({ failed: "no reply" }), SILENCE_MS);
}

/** `tell` hears of progress, then of the answer or a failure, and nothing of earlier questions. */
export function ask(url, question, seconds, tell) {
  listener = tell;
  id += 1;
  try {
    if (!worker) {
      worker = new Worker(url, { type: "module" });
      worker.onmessage = ({ data }) => data.id === id && hear(data);
      worker.onerror = () => hear({ failed: "it did not load" });
    }
    worker.postMessage({ id, question, seconds });
    watch();
  } catch (error) {
    queueMicrotask(() => hear({ failed: String(error) }));
  }
}

export function cancel() {
  listener = undefined;
  id += 1;
  clearTimeout(watchdog);
  worker?.postMessage({ id });
}
