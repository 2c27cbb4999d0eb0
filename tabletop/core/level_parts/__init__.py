"""What the games share about their levels: own pictures, emphasis, translations and checks of ids."""
