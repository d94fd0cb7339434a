"""Synthesise: more lines to train on, made to look like the project's own."""
