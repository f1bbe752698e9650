"""Playing with friends: messages, host and guest, and the fair shuffle. No network, no browser."""
