"""How sure is a reading? Tags, synthetic errors, signals, the estimators and their measures."""
