"""What a hint, a tap or autoplay chooses among the legal moves. None of it sees a hidden card."""
