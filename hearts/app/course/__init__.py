"""The course: lessons that are studies, each ending in a coached hand."""
