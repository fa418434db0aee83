"""The partitioners, compared on their cuts and on their links."""
