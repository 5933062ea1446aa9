"""The yardstick: a Textual app with one Static, which changes on every key."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    count = 0

    def compose(self):
        self.static = Static("Ready")
        yield self.static

    def on_key(self):
        self.count += 1
        self.static.update(f"Key {self.count}")


Bare().run()
