"""Advice and reviews that depend on no card that the player could not know. See docs/coach.md."""

from engine.advice.report import BLAME, Mistake, Plan, Report
from engine.coach.blame import Blame, judging
from engine.coach.questions import advise, advising, analyse, analysing, weighing

__all__ = [
    "BLAME",
    "Blame",
    "Mistake",
    "Plan",
    "Report",
    "advise",
    "advising",
    "analyse",
    "analysing",
    "judging",
    "weighing",
]
