"""What leaves a project for people: the text itself, hand-outs for colleagues, and packs."""
