"""Signing in with the school's own accounts, through OpenID Connect."""
