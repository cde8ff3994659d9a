"""The coach on the screen: hints, the counter, the review, lessons and the deal of the day."""
