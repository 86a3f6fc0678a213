"""Bangla typed in Latin letters."""
