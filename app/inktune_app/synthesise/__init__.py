"""The Synthesise dialog: more lines to train on."""
