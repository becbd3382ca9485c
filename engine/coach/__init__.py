"""Advice and reviews that depend on no card that the player could not know. See docs/coach.md."""

from engine.advice.principles import Principle
from engine.advice.report import BLAME, Mistake, Plan, Report
from engine.coach.blame import Blame, judging
from engine.coach.costliest import Habit, habits
from engine.coach.questions import advise, advising, analyse, analysing, principles, weighing

__all__ = [
    "BLAME",
    "Blame",
    "Habit",
    "Mistake",
    "Plan",
    "Principle",
    "Report",
    "advise",
    "advising",
    "analyse",
    "analysing",
    "habits",
    "judging",
    "principles",
    "weighing",
]
