"""The hard player's evaluation: a small neural network, fitted to games that it played against itself."""
