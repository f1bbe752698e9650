"""Games and deals as text: the record format, typed hands and PBN."""
