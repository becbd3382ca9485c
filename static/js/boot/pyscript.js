import { config, hooks } from "@pyscript/core";
import { dropWorkerHook } from "../../pinned/worker-hook.js";

dropWorkerHook(hooks);

if (!config.py) {
  throw new Error("pyscript.toml did not arrive");
}
