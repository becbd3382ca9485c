"""What every layer builds with: markup, patches, and the page as the app sees it."""
