import json

from hypothesis import given
from hypothesis import strategies as st

from tests.support.fake_dom import Document
from ui.kit.markup import Node, el
from ui.kit.patch import nodes_along, patch

WORDS = st.sampled_from(["a", "b"])
ATTRIBUTES = st.dictionaries(st.sampled_from(["key", "class"]), WORDS)
TREES = st.recursive(
    WORDS,
    lambda trees: st.builds(Node, WORDS, ATTRIBUTES, st.lists(trees, max_size=3).map(tuple)),
    max_leaves=8,
)


def changes_between(old, new):
    changes = []
    patch(("root",), old, new, changes)
    return json.loads(json.dumps(changes))


def plain(node):
    if isinstance(node, str):
        return node
    return [node.tag, node.attributes, [plain(child) for child in node.children]]


@given(st.lists(st.lists(TREES, max_size=3), min_size=2, max_size=6))
def test_the_changes_turn_each_tree_into_the_next(pages):
    dom, old = Document(), []
    for new in pages:
        dom.paint(changes_between(old, new))
        assert plain(dom["root"])[2] == [plain(node) for node in new]
        old = new


def test_an_element_is_kept_unless_its_key_changes():
    old = [el("p", "", "1 move", key="a")]
    assert changes_between(old, old) == []
    assert changes_between(old, [el("p", "", "2 moves", key="a")]) == [
        ["text", ["root", 0, 0], "2 moves"]
    ]
    assert changes_between(old, [el("p", "", "1 move", key="b")]) == [
        ["put", ["root", 0], ["p", {"key": "b"}, ["1 move"]]]
    ]


def test_a_path_leads_from_the_innermost_node_outward():
    inner = el("b", "", "Deal")
    outer = el("button", "", el("i"), inner)
    assert nodes_along([outer], [0, 1]) == [inner, outer]
    assert nodes_along([outer], [0, 1, 0]) == [inner, outer]
