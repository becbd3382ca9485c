// What shows after an unexpected error. It needs no Python, since Python may be what broke.
import { copy } from "../page/share.js";
import { translated } from "./language.js";
import { reloadMended } from "./offline.js";

const dialog = document.getElementById("crash");
const report = document.getElementById("crash-report");
const on = (id, action) => document.getElementById(id).addEventListener("click", action);

export function crash(details) {
  if (!dialog.open) {
    report.value = `Patience ${SITE.app}\n${navigator.userAgent}\n\n${details}`;
    dialog.showModal();
  }
}

export function watchForCrashes() {
  const check = (error) => {
    if (error?.name === "PythonError" || error?.pyodide_fatal_error) {
      crash(error.message);
    }
  };
  addEventListener("error", ({ error }) => check(error));
  addEventListener("unhandledrejection", ({ reason }) => check(reason));
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  on("crash-reload", ({ currentTarget }) => reloadMended(currentTarget));
  on("crash-copy", async ({ target }) => {
    report.select();
    target.textContent =
      (await copy(report.value)) === "copied"
        ? translated("Copied")
        : translated("Copy it by hand");
  });
  // For a game that crashes as it opens. It stays among the unfinished ones.
  on("crash-fresh", ({ currentTarget }) => {
    addEventListener("pagehide", () => {
      sessionStorage.removeItem(SHARED.keys.current);
      localStorage.removeItem(SHARED.keys.current);
    });
    reloadMended(currentTarget);
  });
}
