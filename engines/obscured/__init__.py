"""Obscured: Fatigue, which reaches every number of a Hunter, and Pace."""
