"""The game review, a second try, and the coach's estimates."""

from functools import cache
from itertools import count

import pytest

from engine import Game
from engine.coach import Mistake, Report, advise, analyse
from engine.english import REASONS
from engine.solver import review, solve
from tests.support.fake_page import TODAY
from tests.support.reference import link, played, shortest_win, visible
from tests.support.tab import Tab, store_over
from tests.ui.test_coach import OUTSIDE_POOL
from tools.players import careless
from tools.setup import ROOT
from ui.saves import housekeeping
from ui.screens.chance_chart import Step, heights, totals
from ui.words.catalogue import Reviewing


@cache
def with_a_mistake(game_id):
    """A lost game, and its first mistake, which could have been put right."""
    for deal in count(1):
        game = careless(game_id, deal)
        for mistake in [] if game.won else analyse(game).mistakes[:1]:
            mended = played(game_id, deal, game.moves[: mistake.move - 1] + mistake.better)
            if "spider" in game_id or solve(mended, nodes=2000).moves:
                return deal, game, mistake
    raise AssertionError


def reviewing(game_id):
    deal, game, mistake = with_a_mistake(game_id)
    tab = Tab(link(game_id, deal))
    tab.play(game.moves)
    tab.press("coach", "Review this game")
    return tab, game, mistake


def test_a_review_opens_on_the_first_mistake_with_arrows_a_reason_and_the_chart_in_words():
    tab, game, mistake = reviewing("klondike-3")
    assert tab.table() == visible(Game(game.entry, game.positions[mistake.move - 1]))
    assert tab.pointed_out("data-blamed") == game.moves[mistake.move - 1]
    assert f"move {mistake.move}. You chose" in tab.text()
    assert "Better:" in tab.text()
    drawn = {node.attributes.get("class") for node in tab.page.dom["arrows"].walk()}
    assert "better shaft" in drawn
    (spoken,) = (node for node in tab.nodes() if node.tag == "ol")
    assert f"after move {mistake.move}:" in spoken.words()
    assert "luck" in spoken.words()
    assert "proved" not in tab.text().lower()


def test_the_chart_scrubs_the_table_and_the_answer_stays_until_the_review_is_closed():
    tab, game, mistake = reviewing("klondike-3")
    tab.type("0")
    assert tab.table() == visible(played("klondike-3", with_a_mistake("klondike-3")[0], []))
    assert ("at the deal" in tab.text(), "Better:" in tab.text()) == (True, True)
    assert tab.pointed_out() is None
    tab.press("Try again from here")
    assert tab.game.moves == game.moves[: mistake.move - 1]


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3", "spider-2"])
def test_trying_again_says_whether_the_better_move_was_found(game_id):
    tab, game, mistake = reviewing(game_id)
    attempt = tab.attempt.id
    tab.press("Try again from here")
    assert tab.pointed_out() is None
    tab.play([game.moves[mistake.move - 1]])
    assert tab.text().startswith("Not that")
    tab.press("Try once more")
    said = []
    for move in mistake.better:
        tab.play([move])
        said.append(tab.text())
    assert any(words.startswith("You found it") for words in said)
    assert not any(words.startswith("Not that") for words in said)
    assert (tab.attempt.counts_as, tab.attempt.counts) == (attempt, True)


def test_show_me_counts_as_a_hint_and_the_game_keeps_its_mistakes():
    tab, game, mistake = reviewing("klondike-3")
    first = tab.attempt
    tab.press("Try again from here", "Show me")
    tab.play(mistake.better[:1])
    assert (tab.attempt.hints, tab.attempt.help) == (first.hints + 1, ("review",))
    kept = tab.stored.get(first.id)
    assert (kept.best_game().moves, kept.mistakes) == (game.moves, first.mistakes)


def test_spider_has_no_percentages_and_names_each_cards_column():
    tab, _, _ = reviewing("spider-2")
    assert "Before dealing" in tab.text()
    assert ("%" in tab.text(), "in column" in tab.text().partition("Better:")[2]) == (False, True)
    tab.press("Close", "coach")
    assert "chances" not in tab.text("screen")


def test_reviews_are_offered_at_a_win_and_in_the_history_and_feed_the_statistics():
    tab, game, mistake = reviewing("klondike-3")
    deal, line = shortest_win("klondike-3")
    tab.follow(link("klondike-3", deal))
    tab.play(line)
    tab.press("Review")
    assert "Review" in tab.text("status")
    tab.press("Close", "New deal", "menu", "History", "Review", "Close", "Back", "Statistics")
    assert "in your last 2 reviewed games" in tab.text("screen")
    assert "Your commonest kind" in tab.text("screen")
    stored = [attempt.mistakes for attempt in tab.stored.all() if attempt.at == len(game.moves)]
    assert stored[0][0] == mistake.reason.code


def test_every_kind_of_mistake_has_a_name():
    english = (ROOT / "engine" / "english.py").read_text(encoding="utf-8")
    sections = (part for part in english.split("    # ") if "'s mistakes." in part[:50])
    codes = {code for part in sections for code in REASONS if f'"{code}":' in part}
    assert codes == set(Reviewing.KINDS) - {"losing-move"}


def test_where_did_i_lose_it_tells_an_avoidable_loss_from_bad_luck():
    verdicts = set()
    for deal in count(1):
        game = careless("klondike-1", deal)
        if review(game, nodes=2000).outcome == "lost-at-move":
            tab = Tab(link("klondike-1", deal, game.moves))
            tab.ask("Where did I lose it?")
            verdicts |= {
                word for word in ("avoidable", "bad luck: had the face-down") if word in tab.text()
            }
            tab.press("Back", "Back", "Rewind to before move")
        if len(verdicts) == 2 or deal > 40:
            break
    assert len(verdicts) == 2


def test_with_no_proof_the_review_still_has_its_say_and_keeps_what_was_proved():
    deal, game, _ = with_a_mistake("klondike-3")
    tab = Tab(link("klondike-3", deal, game.moves))
    tab.ask("Can I still win?")
    assert tab.text().count("No. A complete search")
    tab.page.solver_seconds = 0
    tab.ask("Where did I lose it?")
    assert "whether it was lost" not in tab.text()
    said = ""
    for _ in range(6):
        tab.press("Next point")
        said += tab.text()
    assert "Better:" in said


def test_a_won_game_is_not_said_to_be_still_winnable():
    tab = Tab(link("klondike-1", *shortest_win("klondike-1")))
    tab.ask("Where did I lose it?")
    assert tab.text() == "You have already won this one."


def test_chances_are_called_an_estimate():
    tab = Tab(link("klondike-3", 617))
    tab.press("coach", "What are my chances?")
    chance = advise(tab.game).chance
    assert tab.text().startswith("An estimate")
    assert f"about {5 * round(chance * 20)}%" in tab.text()
    assert not tab.attempt.coached


def test_a_late_answer_waits_for_the_dialog_and_what_is_being_typed():
    tab = Tab(link("freecell", OUTSIDE_POOL))
    tab.press("coach", "Watch the solution", "menu", "Number or link")
    tab.type("12")
    tab.think()
    assert "12" in [node.attributes.get("value") for node in tab.nodes()]
    tab.press("Close")
    assert "Solution" in tab.text("status")


def test_a_slow_hint_shows_that_it_is_thinking_and_takes_taps_meanwhile():
    tab = Tab(link("spider-4", 1))
    tab.page.work_ms = 100
    tab.press("hint")
    assert tab.text().startswith("Thinking")
    tab.play("s")
    assert (tab.text(), "estimate" in tab.page.timers, tab.attempt.hints) == ("", False, 0)
    tab.press("hint")
    while "estimate" in tab.page.timers:
        tab.ring("estimate")
    assert tab.pointed_out() == tab.game.copy().hint()


def test_a_hint_whose_code_did_not_arrive_says_so_and_can_be_asked_again():
    tab = Tab(link("klondike-1", 617))
    tab.page.coach_loads = False
    tab.press("hint")
    assert "could not run" in tab.text()
    tab.page.coach_loads = True
    tab.press("hint")
    assert tab.pointed_out()


def test_a_deal_proved_unwinnable_is_marked_settles_its_day_and_still_counts(monkeypatch):
    day = next(
        day
        for day in range(TODAY, 20261200, -1)
        if solve(played("klondike-3", day, []), nodes=300).verdict == "unwinnable"
    )
    tab = Tab(f"#game=klondike-3&daily=2026-12-{day % 100:02}")
    tab.play("s")
    tab.ask("Where did I lose it?")
    tab.press("menu", "History")
    assert "Proved unwinnable" in tab.text("screen")
    tab.press("Close")
    other = Tab(link("klondike-3", 1))
    other.import_backup(tab.export())
    # From here on only its result is left.
    monkeypatch.setattr(housekeeping, "surplus", lambda attempts, _: ([], attempts))
    housekeeping.tidy(store_over(other.storage), "")
    assert f"patience:attempt:{tab.attempt.id}" not in other.storage.items
    for device in (tab, other):
        device.press("menu", "Daily deal")
        assert f"{day % 100} December 2026, proved unwinnable" in [n.name for n in device.nodes()]
        device.press("Back", "Statistics")
        assert "Deals played 1" in device.text("screen")
        assert "proved 1 unwinnable" in device.text("screen")


def test_the_chart_never_shows_less_than_a_mistake_gave_up():
    report = Report([0.5, 0.2, 0.2, 0.1], [Mistake(3, 0.4, [], None)])
    assert heights(report) == [0.5, 0.4, 0.4, 0.1]


@pytest.mark.parametrize(
    ("began", "luck", "loss", "told"),
    [(0.9, 0.14, 0, (10, 0)), (0.2, -0.13, 0.15, (-5, 15)), (0.5, -0.25, 0.15, (-25, 15))],
)
def test_the_summarys_points_add_up_to_a_possible_chance(began, luck, loss, told):
    assert totals(began, [Step(1, luck, "", loss)]) == told


def test_a_review_of_the_same_moves_is_not_worked_out_twice(monkeypatch):
    tab = Tab(link("klondike-3", 1))
    tab.play(["s", "s"])
    tab.press("coach", "Review this game")
    said = tab.wait_for("review").text()
    monkeypatch.setattr("engine.coach.analysing", lambda game: 1 / 0)
    tab.press("Close", "coach", "Review this game")
    assert tab.text() == said
    assert "review" not in tab.page.timers
    tab.press("Close")
    tab.play(["s"])
    with pytest.raises(ZeroDivisionError):
        tab.press("coach", "Review this game")
