"""Games against robots, and the home screen."""
