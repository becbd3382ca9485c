import { config, hooks } from "@pyscript/core";

// PyScript turns this hook into text and evaluates it, which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

if (!config.py) {
  throw new Error("pyscript.toml did not arrive");
}
