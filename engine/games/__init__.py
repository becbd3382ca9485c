"""The rules of each game, a file each. `engine.registry` puts them on offer."""
