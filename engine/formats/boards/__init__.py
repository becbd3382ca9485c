"""A reader for each form of board text. `engine.formats.board` is the door to them all."""
