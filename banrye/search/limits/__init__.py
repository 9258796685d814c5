"""Takes a hunt up to the problem's limits, and shows what fails there in a useful form."""
