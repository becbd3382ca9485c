"""The coach for Golf, TriPeaks and Pyramid. See docs/clearing.md."""
