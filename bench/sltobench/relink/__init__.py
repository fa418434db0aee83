"""The benchmark of relinks after an edit."""
