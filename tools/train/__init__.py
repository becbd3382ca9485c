"""Training the Klondike player that does not peek. See docs/coach.md."""
