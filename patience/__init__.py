"""The `patience` command, and the built site that it serves."""
