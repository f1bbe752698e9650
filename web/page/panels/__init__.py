"""What the dialog shows. Each panel is imported when it is first opened."""
