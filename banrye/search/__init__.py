"""The hunt and the reducer. They emit events, print nothing, and know no particular problem."""
