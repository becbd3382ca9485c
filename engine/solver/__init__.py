"""Proving whether a game can be won, and which move lost it. See docs/solver.md."""

from engine.solver.review import Review, review
from engine.solver.search import Solution
from engine.solver.solve import solve

__all__ = ["Review", "Solution", "review", "solve"]
