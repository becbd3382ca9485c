"""TriPeaks. `search` finds wins; `sweep` is the quick way to prove a loss."""
