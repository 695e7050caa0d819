"""A job is a teacher's request that is answered in a low-priority process, while the web process serves moves."""
