"""Everything in Inktune that works without a window. `inktune.api` lists the public names."""
