"""Word-level quality estimation: tags, synthetic errors, the tagger, thresholds."""
