"""Our passes. The registry takes every `Pass` that a module or package here exports."""
