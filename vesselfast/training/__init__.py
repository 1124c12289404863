"""Networks and their training. Everything here but `recipes` needs the `train` extra."""
