"""The Keeper is never blocked (G1): changing people, the route and any number in mid-play."""
