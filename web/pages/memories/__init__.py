"""The pages on which a member finds, reads and changes memories."""
