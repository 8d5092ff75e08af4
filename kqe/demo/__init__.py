"""The demo: a drawn kitchen in which to talk to the robot."""
