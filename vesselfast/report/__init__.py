"""Pictures and pages for checking results by eye."""
