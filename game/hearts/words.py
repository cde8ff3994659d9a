"""Hearts' figures and house rules, put into words."""

from __future__ import annotations

from dataclasses import fields

from game.hearts.rules import HouseRules
from game.text.language import Catalogue

TARGETS = (50, 75, 100, 150)  # those that a player is offered


def points(words: Catalogue, amount: float) -> str:
    return (str(amount) if isinstance(amount, int) else f"{round(amount, 1) + 0:.1f}").replace("-", "−")


def describe(words: Catalogue, house: HouseRules) -> str:
    parts = [words("hearts.to", target=house.target)]
    for option in fields(house)[1:]:
        if (value := getattr(house, option.name)) != option.default:
            own_tag = f"hearts.rule_tag.{option.name}_{str(value).lower()}"
            parts.append(words(f"hearts.option.{option.name}" if value is True else own_tag))
    return " · ".join(parts)
