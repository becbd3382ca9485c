"""How each game chooses a hint. Nothing here is handed a face-down column card."""
