"""The forms in which requests arrive and results leave."""
