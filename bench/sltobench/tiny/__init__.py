"""The benchmark of tiny links."""
