"""The operations behind the commands: segment, evaluate, inspect, export and experiment."""
