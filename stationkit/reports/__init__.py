"""All that people read: the card, the design review, the studies and their plots."""
