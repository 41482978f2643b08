"""Arguments that a person can follow, and the grades that come from them."""
