"""The Textual app: keys in, changed rows out."""
