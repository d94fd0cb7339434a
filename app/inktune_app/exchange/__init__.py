"""The window's side of import, export and teamwork."""
