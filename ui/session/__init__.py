"""The attempt being played, how one is dealt, and the cursor of a replay."""
