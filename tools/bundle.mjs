// Bundles scripts and styles and draws icons, as told by the JSON on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";

const { bundles = [], icons = [] } = JSON.parse(readFileSync(0, "utf8"));

for (const { pyscript, ...options } of bundles) {
  const usePinnedPyScript = {
    name: "pyscript",
    setup(bundler) {
      bundler.onResolve({ filter: /^@pyscript\/core$/ }, () => ({
        path: pyscript,
        external: true,
      }));
    },
  };
  await build({
    bundle: true,
    minify: true,
    logLevel: "warning",
    loader: { ".svg": "dataurl", ".woff2": "copy" },
    plugins: [usePinnedPyScript],
    ...options,
  });
}

for (const { svg, size, path } of icons) {
  const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  writeFileSync(path, new Resvg(svg, options).render().asPng());
}
