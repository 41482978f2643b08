"""The graph method, turn algebra, whole explanations and worksheets."""
