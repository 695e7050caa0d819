"""What each report says, as plain functions and dataclasses that pages, exports and the API share."""
