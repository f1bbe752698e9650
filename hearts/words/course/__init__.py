"""The words of the course."""
