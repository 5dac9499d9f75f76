"""The operator's commands, which run and keep an installation."""
