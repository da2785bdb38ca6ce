"""Scripts that keep the generated files fresh. Run each as `python -m tools.NAME`."""
