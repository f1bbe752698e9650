"""Playing against a robot file that `hearts serve --robot` runs."""
