"""What the player sees and does, in plain Python. Only `ui.browser` touches the browser."""
