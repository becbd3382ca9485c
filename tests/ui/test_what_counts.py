"""What the table says about a game is true, and it says what the player should know."""

import pytest

from engine import Move
from engine.formats.links import Link
from tests.support.fake_page import TODAY
from tests.support.reference import arranged, link, played, shortest_win
from tests.support.tab import Tab
from tests.ui.test_coach import OUTSIDE_POOL
from ui.words import cards, speech

DEAL, LINE = shortest_win("klondike-3")
START = link("klondike-3", DEAL)


def day_labels(tab):
    return [node.attributes.get("aria-label") for node in tab.nodes()]


def test_one_hint_counts_once_after_escape_a_reload_or_an_undo():
    tab = Tab(link("klondike-1", 617))
    for between in (lambda: tab.key("Escape"), tab.reload, lambda: (tab.play("s"), tab.key("u"))):
        tab.press("hint")
        tab.ask("Show a winning move")
        between()
    tab.press("hint")
    assert (tab.attempt.hints, tab.attempt.proved) == (1, 1)
    tab.play("s")
    tab.press("hint")
    assert tab.attempt.hints == 2


def test_taking_over_from_the_solution_keeps_the_hint_and_says_that_it_does_not_count():
    tab = Tab(link("freecell", 1))
    tab.ask("Watch the solution")
    tab.type("9999")
    tab.press("Back", "Take over")
    assert "stays out of your statistics" in tab.text()
    tab.press("Finish the game")
    assert ("Hints used 1" in tab.text("result"), tab.totals().played) == (True, 0)


def test_taking_over_your_own_unfinished_game_from_the_history_continues_it():
    tab = Tab(START)
    tab.play(LINE[:9])
    first = tab.attempt.id
    tab.press("new", "New deal", "menu", "History", "Klondike", "Next", "Next", "Take over")
    assert (tab.attempt.counts_as, len(tab.game.moves)) == (first, 2)
    tab.play(LINE[2:])
    assert tab.totals()[:2] == (1, 1)


def test_an_uncounted_game_says_so_whatever_else_there_is_to_say():
    tab = Tab(START)
    tab.play("s")
    tab.inputs.news("offline")
    tab.follow(link("klondike-3", DEAL, LINE[:5]))
    assert "stays out of your statistics" in tab.text()
    assert "Back to previous game" in tab.text()
    assert "Not counted" in tab.text("status")


def test_the_calendar_marks_only_a_daily_that_it_will_carry_on_in_the_tables_mode():
    tab = Tab("#game=klondike-3&daily=today&moves=s,s")
    tab.press("menu", "Daily deal")
    assert "25 December 2026" in day_labels(tab)
    tab.press("Play today")
    assert (tab.attempt.game, tab.game.moves) == ("klondike-3", [])
    tab.play("s")
    tab.press("menu", "Daily deal")
    assert "25 December 2026, in progress" in day_labels(tab)


def test_an_open_calendar_sees_midnight_and_a_closed_one_stops_looking():
    tab = Tab()
    tab.press("menu", "Daily deal")
    tab.page.day += 1
    tab.ring("calendar")
    tab.press("26 December 2026")
    assert tab.attempt.deal == TODAY + 1
    tab.ring("calendar")
    assert "calendar" not in tab.page.timers


@pytest.mark.parametrize(
    ("game_id", "deal", "verdict"),
    [("freecell", OUTSIDE_POOL, "Proved winnable"), ("klondike-3", 2, "Proved unwinnable")],
)
def test_a_typed_number_is_not_called_random_and_shows_what_was_proved(game_id, deal, verdict):
    tab = Tab(link(game_id, 1))
    tab.press("menu", "Number or link")
    tab.type(str(deal))
    tab.press("Play")
    assert "Not screened" in tab.text("status")
    tab.ask("Can I still win?")
    assert verdict in tab.reload().text("status")
    tab.press("new", "Restart")
    assert verdict.split()[1] in tab.text("status").lower().split(" · ")[-1].split()


def test_running_out_is_said_once_for_its_own_deal_and_so_is_another_grade():
    tab = Tab()
    tab.page.pools = {}
    tab.press("new", "New deal", "new", "New deal")
    assert tab.text().count("so this one is random") == 1
    tab.page.pools = {"klondike-1": {"hard": [100_001]}}
    tab.press("new", "Easy", "New deal")
    assert tab.text().startswith("No easy deal was ready")
    assert "random" not in tab.text()


def test_a_pasted_board_with_no_move_waits_among_the_unfinished_games():
    board = played("freecell", 7, ["t1-c2"]).board()
    tab = Tab(Link("freecell", board=board).fragment())
    tab.press("new", "Restart")
    for deal in (1, 2):
        tab.follow(link("freecell", deal))
    tab.press("menu", "Unfinished games")
    assert tab.text("screen").count("Your own board") == 1
    tab.press("FreeCell")
    assert tab.game.board() == board


@pytest.mark.parametrize("dialog", ["Your own board", "Number or link"])
def test_text_being_typed_survives_back_and_a_reload(dialog):
    tab = Tab()
    tab.press("menu", dialog)
    tab.type("KD 10S")
    tab.inputs.travelled(0)
    tab.reload().press("menu", dialog)
    assert "KD 10S" in [node.attributes.get("value") for node in tab.nodes()]


def test_only_backup_and_install_may_prompt_for_lasting_storage():
    tab = Tab(START)
    tab.play("s")
    tab.press("menu", "Backup")
    assert tab.page.persisted == [False, True]


@pytest.mark.parametrize(("riders", "words"), [("6S 5D", "its run"), ("KS 3D", "all on it")])
def test_cards_in_no_order_are_not_called_a_run(riders, words):
    game = arranged("yukon", t1=f"7H {riders}", t2="8S")
    assert words in speech.move_words(game.rules, game.position, Move("t1", "t2", 3))


def test_no_line_breaks_inside_a_move_or_before_its_punctuation():
    before, move, between, card, after = cards.pictured("After “10♣ + 3♣”, turn A♥.")
    assert (before, between, after) == ("After ", " turn ", "")
    assert [part for part in move.children if isinstance(part, str)] == ["“", " + ", "”,"]
    assert card.children[-1] == "."


def test_a_plan_that_is_cut_short_has_no_full_stop():
    deal, line = shortest_win("yukon")
    game = played("yukon", deal, line[:6])
    assert cards.with_plan("{plan}.", game.rules, game.positions[0], game.moves).endswith(", …")
