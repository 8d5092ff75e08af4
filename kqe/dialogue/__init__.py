"""Questions, answers, replies and the demo."""
