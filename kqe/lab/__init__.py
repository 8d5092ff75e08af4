"""What the notebooks work with: runs, steps, profiles, publishing and plots."""
