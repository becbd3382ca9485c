"""Advice for Yukon. The planner is imported late: the page starts without it."""

from engine.advice.building import BuildingAdvice
from engine.games.yukon import Yukon


class YukonAdvice(BuildingAdvice[Yukon]):
    pass
