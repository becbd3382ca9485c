// node courts.mjs FOLDER: writes the classic deck's twelve court figures as SVG files.
// The package holds React components, so they are run against a stand-in that builds plain nodes.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const COLOURS = { "#44F": "#2b4c8c", red: "#cf2030", "#FC4": "#f0c050" };
const KEEP_CASE = new Set(["viewBox", "preserveAspectRatio"]);

const standIn = {
  name: "react",
  setup(bundler) {
    bundler.onResolve({ filter: /^react$/ }, () => ({ path: "react", namespace: "stand-in" }));
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, () => ({
      contents:
        "export const createElement = (tag, props, ...children) => ({tag, props, children})",
    }));
  },
};
const { outputFiles } = await build({
  entryPoints: ["@letele/playing-cards"],
  bundle: true,
  write: false,
  format: "esm",
  plugins: [standIn],
});
const deck = await import(`data:text/javascript;base64,${btoa(outputFiles[0].text)}`);

function attribute([name, value]) {
  const plain = name.replace("xlinkHref", "href");
  const written = KEEP_CASE.has(name)
    ? name
    : plain.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
  return ` ${written}="${COLOURS[value] ?? value}"`;
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props ?? {})
    .map(attribute)
    .join("");
  return `<${tag}${attributes}>${children.filter(Boolean).map(markup).join("")}</${tag}>`;
}

const folder = `${process.argv[2]}/courts`;
mkdirSync(folder);
for (const suit of "CDHS") {
  for (const rank of "JQK") {
    // The figure alone: the card's own corners are too thin to read.
    const parts = deck[suit + rank.toLowerCase()]({}).children.filter(
      (part) => part?.tag === "defs" || part?.props.width === 164.8,
    );
    const props = {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: "-82.4 -130.4 164.8 260.8",
      preserveAspectRatio: "none",
    };
    writeFileSync(`${folder}/${rank}${suit}.svg`, markup({ tag: "svg", props, children: parts }));
  }
}
