"""Everyone side by side: their mats, their nearness to each star, and the combat cards that are left."""
