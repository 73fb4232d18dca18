"""Where a recipe's choices would change what a program does, and so have no effect."""
