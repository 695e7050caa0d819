# Templates write numbers into SVG, styles and form fields, where "0,5" breaks the drawing. Schools in the United
# States and Mexico write a point too.
DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
