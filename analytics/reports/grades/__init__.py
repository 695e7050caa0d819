"""Reports by the curriculum's standards: the gradebook, growth, and the school's report."""
