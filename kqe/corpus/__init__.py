"""Commands and their steps in robot language."""
