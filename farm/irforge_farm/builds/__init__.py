"""The compiles and links that launchers report, grouped into builds."""
