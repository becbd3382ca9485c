"""Advice for Golf and TriPeaks. The planners are imported late: the page starts without them."""

from typing import TYPE_CHECKING

from engine.advice.estimating import EstimatingAdvice
from engine.games.golf import UpOrDownRules

if TYPE_CHECKING:
    from engine.advice.clearing.golf import GolfPlayer
    from engine.advice.clearing.tripeaks import TriPeaksPlayer


class UpOrDownAdvice(EstimatingAdvice[UpOrDownRules]):
    one_tap_target = "w"


class GolfAdvice(UpOrDownAdvice):
    def player(self) -> "GolfPlayer":
        from engine.advice.clearing.golf import GolfPlayer
        from engine.advice.clearing.weights import trained

        return GolfPlayer(trained("golf"))


class TriPeaksAdvice(UpOrDownAdvice):
    def player(self) -> "TriPeaksPlayer":
        from engine.advice.clearing.tripeaks import TriPeaksPlayer
        from engine.advice.clearing.weights import trained

        return TriPeaksPlayer(trained("tripeaks"))
