"""T5 and the encoders: training them, and proposing readings with them."""
