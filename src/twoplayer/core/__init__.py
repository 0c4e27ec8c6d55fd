"""Private: what every game shares. The public names are those that `twoplayer` exports."""
