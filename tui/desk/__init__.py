"""What keys do. All of it is synchronous, so a burst of keys does just what slow typing does."""
