"""A trained Klondike player that never sees a face-down card. See docs/coach.md."""
