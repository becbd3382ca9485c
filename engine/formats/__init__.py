"""Text that comes from outside, or goes there: links, boards, dates and diagrams."""
