"""Turns the results of throng bench into the tables and the plot of docs/performance.md."""
