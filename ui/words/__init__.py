"""Everything that the app says: the catalogue, the names of things, and spoken moves."""
