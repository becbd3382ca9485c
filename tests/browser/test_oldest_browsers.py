"""Chrome 112, Firefox 114 and Safari 16.4. Biome checks the styles' properties and values."""

import re

from tests.support.reference import link, shortest_win
from tools.setup import ROOT

# What one of them lacks, by MDN's compatibility data, and is tempting to use.
NEWER_SCRIPT = """AbortSignal.any Array.fromAsync Array.prototype.toReversed Array.prototype.toSorted
Array.prototype.toSpliced Array.prototype.with ArrayBuffer.prototype.transfer Blob.prototype.bytes
Document.prototype.startViewTransition Element.prototype.checkVisibility Element.prototype.moveBefore
HTMLDialogElement.prototype.requestClose HTMLElement.prototype.showPopover Intl.DurationFormat
Intl.Locale.prototype.getWeekInfo Intl.Segmenter Map.groupBy Object.groupBy Promise.try
Promise.withResolvers RegExp.escape Response.prototype.bytes Set.prototype.difference
Set.prototype.intersection Set.prototype.isSubsetOf Set.prototype.union String.prototype.toWellFormed
Uint8Array.fromBase64 Uint8Array.prototype.toBase64 URL.canParse URL.parse Iterator.prototype.every
Iterator.prototype.filter Iterator.prototype.find Iterator.prototype.forEach Iterator.prototype.map
Iterator.prototype.some Iterator.prototype.toArray window.CloseWatcher window.requestIdleCallback
window.scheduler window.Temporal""".split()  # noqa: SIM905
NEWER_STYLE = r"""(?x) :has\( | :dir\( | :open\b | :popover-open | :user-(in)?valid | & | \d(lh|rlh|cap)\b
  | @(scope|property|starting-style|view-transition) | \b(light-dark|round|mod|abs|linear)\(
  | (rgb|hsl|lab|lch)\(from\s | \bsubgrid\b"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "


def sources(pattern):
    return {path.name: path.read_text("utf-8") for path in (ROOT / "static").rglob(pattern)}


def test_no_style_is_newer():
    found = {name: re.search(NEWER_STYLE, text) for name, text in sources("*.css").items()}
    assert {name: match[0] for name, match in found.items() if match} == {}


def test_no_script_names_anything_newer():
    # An iterator's methods have the names of an array's, so only running the code finds those.
    names = (re.sub(r"^window\.|.*\.prototype", "", n) for n in NEWER_SCRIPT if "Iterator" not in n)
    newer = "|".join(rf"{re.escape(name)}\b" for name in names)
    assert re.findall(newer, "".join(sources("*.js").values())) == []


def test_a_game_is_won_without_anything_newer_and_safari_on_a_mac_warns_of_the_dock(visit):
    deal, line = shortest_win("golf")
    script = "".join(f"try {{ delete {name}; }} catch {{}}" for name in NEWER_SCRIPT)
    safari = f"{MAC}Version/17.0 Safari/605.1.15"
    player = visit(link("golf", deal, line[:-1]), script=script, touch=False, user_agent=safari)
    assert player.page.evaluate("[].toSorted ?? [].keys().map") is None
    player.press("Hint")
    player.play(line[-1:], drag=True)
    player.has_won()
    player.press("Install")
    player.sees("Add to Dock", "#screen")
    player.sees("starts empty", "#screen")
    player.press("Backup")
    player.sees("Export", "#screen")
    for others in ("Version/16.4 Safari/605.1.15", "Chrome/130.0.0.0 Safari/537.36"):
        player.devtools.send("Emulation.setUserAgentOverride", {"userAgent": MAC + others})
        assert player.page.evaluate("patience.installRoute()") == "manual"
