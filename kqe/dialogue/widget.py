"""Copies of the demo notebook import `Demo` from here."""

from kqe.demo.widget import Demo

__all__ = ["Demo"]
