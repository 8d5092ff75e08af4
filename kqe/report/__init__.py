"""Plots, tables and the figures that the thesis reports."""
