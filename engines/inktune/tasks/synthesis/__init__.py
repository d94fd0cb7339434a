"""Writing characters in a writer's hand, with SDT."""
