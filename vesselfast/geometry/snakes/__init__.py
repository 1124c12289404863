"""The snakes that `refine` runs. docs/snakes.md gives their energies."""
