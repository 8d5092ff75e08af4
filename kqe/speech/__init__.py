"""From a recording to transcripts with probabilities. Only `audio` and `recogniser` need the extra `speech`."""
