"""The browser simulator. The Python here builds its page, and the rest runs in the browser."""
