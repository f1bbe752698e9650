"""The words of studies."""
