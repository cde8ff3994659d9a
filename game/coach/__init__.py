"""Hints, reviews, lessons and the deal of the day, with Master as the judge."""
