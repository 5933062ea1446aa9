"""War in Allies of Majesty: Action Points and Exertion."""
