"""Context: what the words of a command are for, what was just done, and what is in view."""
