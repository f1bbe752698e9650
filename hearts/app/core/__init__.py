"""What every feature builds on: the event queue, addresses, modes, panels and their parts."""
