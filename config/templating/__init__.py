"""Django's templates, with short cuts for what screens and boards do most. Anything else takes Django's own way."""
