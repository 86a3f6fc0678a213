"""Drawing the findings: as tables for the terminal and LaTeX, and as an HTML page."""
