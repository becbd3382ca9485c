// Carries out changes to the DOM. Python decides them all, and sends each event's changes together
// because a call from Python costs more than the change itself. ui/kit/patch.py lists the kinds.
const SVG = "http://www.w3.org/2000/svg";
const DRAWN = new Set(["svg", "polygon", "polyline", "path", "circle", "text"]);
const roots = new Map();
const paths = new WeakMap();
let carried;

const part = (element) => ({ element, written: {}, children: [] });

const isIntact = ({ element, text }, parent) =>
  element.parentNode === parent && (text === undefined || element.data === text);

/** A browser's translator swaps or rewrites text. Ours is put back, and it translates afresh. */
function childrenOf({ element, children }) {
  if (!children.every((child) => isIntact(child, element))) {
    for (const child of children.filter(({ text }) => text !== undefined)) {
      child.element.data = child.text;
    }
    element.replaceChildren(...children.map((child) => child.element));
  }
  return children;
}

function find(path, length = path.length) {
  if (!roots.has(path[0])) {
    roots.set(path[0], part(document.getElementById(path[0])));
  }
  let found = roots.get(path[0]);
  for (let step = 1; step < length; step += 1) {
    found = childrenOf(found)[path[step]];
  }
  return found;
}

function write(target, attributes) {
  const { element, written } = target;
  for (const name in written) {
    if (!(name in attributes)) {
      element.removeAttribute(name);
    }
  }
  for (const name in attributes) {
    const value = attributes[name];
    if (value === written[name] || name === "key") {
      continue;
    }
    if (name === "style") {
      element.style.cssText = value; // The security policy forbids the attribute.
    } else if (name !== "value" || element.localName === "progress") {
      element.setAttribute(name, value);
    } else if (element.value !== value) {
      element.value = value;
    }
  }
  if (element.localName === "input") {
    element.checked = "checked" in attributes;
  }
  target.written = attributes;
}

function build(tree, path) {
  if (typeof tree === "string") {
    return { element: document.createTextNode(tree), text: tree };
  }
  const [tag, attributes, children] = tree;
  const made = part(
    DRAWN.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag),
  );
  paths.set(made.element, path);
  write(made, attributes);
  made.children = children.map((child, index) => build(child, [...path, index]));
  made.element.append(...made.children.map((child) => child.element));
  return made;
}

const CHANGES = {
  put(path, tree) {
    const made = build(tree, path);
    if (path.length === 1) {
      roots.set(path[0], made);
      return;
    }
    const parent = find(path, path.length - 1);
    const children = childrenOf(parent);
    const index = path[path.length - 1];
    if (children[index]) {
      children[index].element.replaceWith(made.element);
    } else {
      parent.element.append(made.element);
    }
    children[index] = made;
  },
  trim(path, count) {
    for (const surplus of childrenOf(find(path)).splice(count)) {
      surplus.element.remove();
    }
  },
  text(path, text) {
    const found = find(path);
    found.text = text;
    found.element.data = text;
  },
  attributes: (path, attributes) => write(find(path), attributes),
  label: (path, label) => find(path).element.setAttribute("aria-label", label),
  style(path, name, value) {
    find(path).element.style[name] = value;
  },
  append: (path, keys) => find(path).element.append(...keys.map((key) => roots.get(key).element)),
  empty: (path) => find(path).element.replaceChildren(),
  // Changing an animation spares the browser from working out each card's whole style again.
  carry(_path, keys, transform) {
    carried ??= keys.map((key) => roots.get(key).element.animate(null, { fill: "forwards" }));
    for (const { effect } of carried) {
      effect.setKeyframes({ transform: [transform, transform] });
    }
  },
  release() {
    const animations = carried ?? [];
    carried = undefined;
    for (const animation of animations) {
      const { effect } = animation;
      effect.target.style.transform = effect.getKeyframes()[0].transform;
      animation.cancel();
    }
    // A transition can only start from a style that the browser has seen.
    animations[0]?.effect.target.getBoundingClientRect();
  },
};

export function paint(json) {
  for (const change of JSON.parse(json)) {
    CHANGES[change[0]](change[1], change[2], change[3]);
  }
}

/** Where an element is, as JSON; an empty path if it is in nothing painted or has gone. */
export function pathOf(element) {
  let ours = element.isConnected && element;
  while (ours && !paths.has(ours)) {
    ours = ours.parentElement; // A translator wraps words in elements of its own.
  }
  return JSON.stringify(paths.get(ours) ?? []);
}
