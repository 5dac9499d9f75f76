"""Which memories are related to each other: a create's `similar`, and what the Tidy page suggests.

Both work in two steps. They find a few candidate pairs cheaply, and then judge those with the one `measure`.
"""
