"""Which tactics bear on each outcome of a round. One is cited only for a difference that it can cause."""

from game.coach.reasons import by_outcome

_KEEPING = (
    "keep_joker keep_seven keep_meld keep_attach keep_pair dead_pair highest_loose loose most_live outs"
)
_SHEDDING = "thank thank_seven thank_to_meld thank_seven_to_meld meld attach opens_attach lays_more"
_STOPPING = "stop_sure stop stop_odds"
_SAFE = "safe_discard safe_from same_rank"

CAUSES = by_outcome(
    win=f"hula_outs within_stop lays_higher stop_risky stop_can_fail {_KEEPING} {_SHEDDING} {_STOPPING}",
    hula=f"wait_for_hula thank_ends_hula hold_for_hula meld_ends_hula hula_outs {_KEEPING}",
    special="wait_for_special hold_for_special towards_high",
    thanked=_SAFE,
    pays_for_all=_SAFE,
    lost_stop="stop_risky stop_can_fail",
    rivals_hula=f"{_SAFE} {_STOPPING}",
    no_meld="thank_to_meld thank_seven_to_meld first_meld meld_in_time keep_seven keep_meld keep_pair loose",
    doubler="shed_seven shed_joker shed_free_joker",
    total=f"highest lower_total high_in_time lays_higher within_stop {_KEEPING} {_SHEDDING}",
    game="",
)
