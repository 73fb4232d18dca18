"""`irforge remarks`: show, export and compare the remarks of whole builds."""
