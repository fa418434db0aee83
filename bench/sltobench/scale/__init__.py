"""Memory budgets and large links, on the corpus and on a program grown from it."""
