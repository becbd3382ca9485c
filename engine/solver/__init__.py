"""Proving whether a game can be won, and which move lost it. See docs/solver.md."""

from engine.search.core import Solution
from engine.solver.review import Review, review
from engine.solver.solve import solve

__all__ = ["Review", "Solution", "review", "solve"]
