"""Links to the deal and to the position."""

from collections.abc import Iterator

from engine.board import has_board
from engine.links import MAX_LENGTH, MAX_MOVES, Link
from ui.markup import Child, el, message, row, rows
from ui.screens import Screen
from ui.text import Boards, Sharing


class View(Screen):
    title = Sharing.TITLE
    sheet = True
    _text = ""
    _message = ""

    def body(self) -> Iterator[Child]:
        play = self.app.play
        deal = play.attempt.link()
        position = deal._replace(moves=tuple(play.game.moves), coached=play.attempt.coached)
        yield rows(
            row(Sharing.DEAL, lambda: self._share(deal), Sharing.DEAL_NOTE),
            row(Sharing.POSITION, lambda: self._share(position), Sharing.POSITION_NOTE)
            if position.moves
            else None,
            row(Boards.COPY, self._copy_board, Boards.COPY_NOTE) if has_board(play.rules) else None,
        )
        yield message(self._message)
        if self._text:
            yield el(
                "textarea",
                "board",
                rows="4",
                value=self._text,
                readonly=True,
                aria_label=Sharing.LINK,
            )

    def _share(self, link: Link) -> None:
        url = self.app.page.address() + link.fragment()
        if len(url) > MAX_LENGTH or len(link.moves) > MAX_MOVES:
            self._text, self._message = "", Sharing.TOO_LONG
            return
        self._text, self._message = url, ""
        self.app.page.share(url, self._shared)

    def _copy_board(self) -> None:
        self._text, self._message = self.app.play.game.board(), ""
        self.app.page.copy(self._text, self._shared)

    def _shared(self, outcome: str) -> None:
        self._message = {"copied": Sharing.COPIED, "failed": Sharing.FAILED}.get(outcome, "")
