// The solver's shell. Python thinks in short slices, and between them a new message can replace
// or cancel the question.
import { heapSize } from "../../pinned/heap-size.js";
import { startEnginePython } from "./engine-python.js";

/**
 * From the page. Each message withdraws the question before it; one with only an `id` asks nothing.
 * @typedef {object} Request
 * @property {number} id Comes back in every reply, so that the page can drop stale ones.
 * @property {string} [question] JSON for the Python service.
 * @property {number} [seconds] How long to think.
 */

/**
 * @typedef {object} Progress
 * @property {number} id
 * @property {number} progress The share of the allowed time that has gone.
 */

/**
 * @typedef {object} Answer
 * @property {number} id
 * @property {string} answer JSON from the Python service, which no script looks into.
 * @property {number} heap The size of Python's memory, in bytes.
 * @property {boolean} resumable Whether the worker keeps a search that can be carried on.
 */

/**
 * @typedef {object} Failure
 * @property {number} [id] Missing when the page itself finds that the worker has failed.
 * @property {string} failed The reason.
 */

/**
 * To the page: any number of `Progress`, then one `Answer` or `Failure`.
 * @typedef {Progress | Answer | Failure} Reply
 */

const starting = startEnginePython().then((python) => ({
  python,
  service: python.pyimport("engine.service").Service(),
}));
const pause = new MessageChannel();
let current;

function breathe() {
  return new Promise((resume) => {
    pause.port1.addEventListener("message", resume, { once: true });
    pause.port1.start();
    pause.port2.postMessage(0);
  });
}

/** @param {Request} request */
async function answer({ id, question, seconds }) {
  const { python, service } = await starting;
  if (id !== current) {
    return;
  }
  service.ask(question, seconds);
  const began = performance.now();
  for (let told = -Infinity; id === current; await breathe()) {
    const text = service.think();
    if (text) {
      postMessage({
        id,
        answer: text,
        heap: heapSize(python),
        resumable: service.resumable,
      });
      return;
    }
    const elapsed = performance.now() - began;
    if (elapsed - told > 250) {
      told = elapsed;
      postMessage({ id, progress: elapsed / 1000 / seconds });
    }
  }
}

addEventListener("message", ({ data }) => {
  current = data.id;
  if (data.question) {
    answer(data).catch((error) => postMessage({ id: data.id, failed: String(error) }));
  }
});
