"""A folder for each game. Its `__init__` declares it, and the rest comes with the coach."""
