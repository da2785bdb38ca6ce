"""What every rule system stands on: dice, cells, commands, history and saves. Knows no system."""
