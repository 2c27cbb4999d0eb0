"""The scenes of each adventure. `flour_cat` paints what a passage calls `scene-flour-cat`."""
