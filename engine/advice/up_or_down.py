"""Advice for Golf and TriPeaks. The planners are imported late: the page starts without them."""

from engine.advice.general import Advice
from engine.games.golf import UpOrDownRules


class UpOrDownAdvice(Advice[UpOrDownRules]):
    one_tap_target = "w"
