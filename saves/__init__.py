"""The disk: campaign files, undo, and who may write."""
