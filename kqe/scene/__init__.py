"""Scenes: the things in view, and which of them the words of a step stand for."""
