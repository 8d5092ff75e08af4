"""`kqe.evaluate`: the course's measures and its certificate, for a table of any model's outcomes and scores."""
