"""All that surrounds the table: the frame, the notes, the dialogs and the way between them."""
