"""Links whose jobs run elsewhere: what that costs, what travels, and how it would scale."""
