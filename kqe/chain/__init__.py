"""Profiles, and executing and publishing the notebooks."""
