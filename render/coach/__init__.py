"""The coach on the screen: hints, the review, lessons and the deal of the day."""
