"""What is printed in the box: the map, the mats and the cards."""
