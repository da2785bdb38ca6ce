"""The rules of play. Each module holds one group of them, and the actions that invoke it."""
