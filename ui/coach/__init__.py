"""The coach: a question goes in, and a finding comes out. It speaks only when asked."""
