"""The gettext catalogues in locales/: extracting, checking and compiling them, with Babel."""
