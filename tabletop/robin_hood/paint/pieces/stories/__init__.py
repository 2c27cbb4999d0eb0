"""What particular adventures add to the box: their people, items and marks. Each module lists its `SPRITES`."""
