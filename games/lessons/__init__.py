"""Sessions: who plays what, where and when."""
