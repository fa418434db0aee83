"""What annotating at compile time costs and saves."""
