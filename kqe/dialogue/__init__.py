"""The assistant: from a command to a decision or a question."""
