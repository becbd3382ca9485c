// The solver's shell. Python thinks in short slices, and between them a new message can replace
// or cancel the question.
import { startEnginePython } from "./engine-python.js";

const starting = startEnginePython().then((python) => ({
  python,
  service: python.pyimport("engine.solver.service").Service(),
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
      postMessage({ id, answer: text, heap: python._module.HEAP8.length });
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
