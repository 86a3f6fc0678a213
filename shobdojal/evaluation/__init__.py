"""Correlations, rater agreement, threshold tuning and the report."""
