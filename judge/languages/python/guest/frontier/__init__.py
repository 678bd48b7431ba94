"""The judge's own code inside the sandbox."""
