"""LaTeX as people type it: its tokens, and its picture."""
