"""Training and decoding T5."""
