"""The formats in which games are kept. Nothing here touches storage."""
