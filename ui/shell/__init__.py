"""The app put together: its wiring, the path of an event, and what buttons and keys do."""
