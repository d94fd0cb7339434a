"""Label formats, one module each. `catalogue` lists them; `importing` and `exporting` are the jobs."""
