"""Studies: reading, writing and sharing them."""
