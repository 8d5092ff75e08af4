"""Robot language, corpora, descriptions and users' files."""
