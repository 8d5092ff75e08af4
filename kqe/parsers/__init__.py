"""From a request to its readings: the thesis's way, and ours."""
