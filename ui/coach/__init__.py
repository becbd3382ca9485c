"""The coach: the solver, as the player meets it. It speaks only when asked."""
