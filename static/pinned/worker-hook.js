// PyScript turns this hook into text and evaluates it, which the security policy forbids.
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}
