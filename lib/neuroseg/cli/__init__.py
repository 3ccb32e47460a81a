"""The command line. Commands import the library lazily, so that --help is fast."""
