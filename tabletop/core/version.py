"""The one place that names the version. The wheel and the installers read it from here."""

VERSION = "1.0.0"
