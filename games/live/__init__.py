"""Live updates: best-effort, and off the request's path. A page that misses one finds out by asking."""
