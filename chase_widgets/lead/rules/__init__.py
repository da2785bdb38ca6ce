"""The rules of a pursuit, as effects and actions on its board."""
