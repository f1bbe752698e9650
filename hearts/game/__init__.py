"""The rules of Hearts as immutable values. No input, output or clock."""
