"""What is particular to Bangla."""
