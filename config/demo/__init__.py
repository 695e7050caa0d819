"""The sample class of `serve --demo`."""

from config.demo.sample import add_sample_class

__all__ = ["add_sample_class"]
