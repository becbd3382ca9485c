"""A document that carries out the app's changes as paint.js does."""


class Element:
    def __init__(self, tag, attributes, path):
        self.tag, self.path, self.children, self.parent = tag, path, [], None
        self.attributes, self.style, self.label = {}, {}, ""
        self.write(attributes)

    def write(self, attributes):
        if attributes.get("style", "") != self.attributes.get("style", ""):
            self.restyle("cssText", attributes.get("style", ""))
        self.attributes = attributes

    def restyle(self, name, value):
        if name == "cssText":
            self.style = dict(rule.split(":", 1) for rule in value.split(";") if rule)
        else:
            self.style[name] = value

    def walk(self):
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child.walk()

    def words(self):
        if "aria-hidden" in self.attributes:
            return ""
        parts = (c.words() if isinstance(c, Element) else c for c in self.children)
        return " ".join(" ".join(parts).split())

    @property
    def name(self):
        return self.attributes.get("aria-label") or self.words()


class Document:
    def __init__(self):
        self._roots = {}

    def __getitem__(self, key):
        if key not in self._roots:
            self._roots[key] = Element("div", {}, [])
        return self._roots[key]

    def find(self, path):
        found = self[path[0]]
        for index in path[1:]:
            found = found.children[index]
        return found

    def paint(self, changes):
        for kind, path, *details in changes:
            getattr(self, f"_{kind}")(path, *details)

    def _build(self, tree, path):
        if isinstance(tree, str):
            return tree
        made = Element(tree[0], tree[1], path)
        made.children = [self._build(child, (*path, i)) for i, child in enumerate(tree[2])]
        return made

    def _put(self, path, tree):
        if len(path) == 1:
            self._roots[path[0]] = self._build(tree, path)
        else:
            self.find(path[:-1]).children[path[-1] : path[-1] + 1] = [self._build(tree, path)]

    _text = _put

    def _trim(self, path, count):
        del self.find(path).children[count:]

    def _attributes(self, path, attributes):
        self.find(path).write(attributes)

    def _label(self, path, label):
        self.find(path).label = label

    def _style(self, path, name, value):
        self.find(path).restyle(name, value)

    def _append(self, path, keys):
        for child in map(self._roots.get, keys):
            if child.parent:
                child.parent.children.remove(child)
            child.parent = self.find(path)
            child.parent.children.append(child)

    def _empty(self, path):
        self.find(path).children.clear()

    def _carry(self, path, keys, transform):
        for key in keys:
            self[key].restyle("transform", transform)

    def _release(self, path):
        pass

    # The table, read through the page hooks.

    def piles(self):
        return {pile.attributes["data-pile"]: pile for pile in self["table"].children}

    def cards(self):
        return [card for pile in self["table"].children for card in pile.children]

    def table(self):
        """Each pile's cards, with None for a face-down one."""
        piles = self.piles().items()
        return {
            name: [c.attributes.get("data-card") for c in pile.children] for name, pile in piles
        }

    def corner(self, pile, depth=-1):
        """The top left of a card, or of an empty pile. A negative depth counts from the top."""
        holder = self.piles()[pile]
        if holder.children:
            x, y = holder.children[depth].style["translate"].split()
        else:
            y, _, _, x = holder.style["margin"].split()
        return float(x.removesuffix("px")), float(y.removesuffix("px"))

    def marked(self, hook):
        """The piles and cards that have a hook, such as `data-lit`."""
        things = (*self["table"].children, *self.cards())
        return [thing for thing in things if hook in thing.attributes]
