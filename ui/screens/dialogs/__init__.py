"""The dialogs, a module each. One is imported when it is first opened."""
