"""What is kept in the browser's storage, and how it is kept safe."""
