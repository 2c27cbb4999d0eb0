"""The painters that turn a map into its board picture. Lengths are millimetres."""
