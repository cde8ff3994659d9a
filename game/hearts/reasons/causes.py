"""Which tactics bear on each outcome of a round. One is cited only for a difference that it can cause."""

from game.coach.reasons import by_outcome

# Losing tricks, now or later, keeps every kind of point away.
_LOSING_TRICKS = """
    pass_void pass_short pass_high keep_low high_while_safe keep_exit keep_lower last_of_suit dead_suit
    sure_loser likely_loser well_stocked duck_points first_trick free_trick yours_anyway cheap_trick high_duck
    duck may_be_beaten dump_top dump_high harmless_suit no_low_card shorten void_and_queen
"""

CAUSES = by_outcome(
    queen=f"""
        pass_queen pass_bare_queen pass_high_spades pass_bare_high_spades keep_queen keep_low_spades own_queen
        queen_could_fall keep_cover lead_queen draw_queen void_for_queen queen_under queen_is_yours
        under_the_queen dump_queen dump_high_spade {_LOSING_TRICKS}
    """,
    hearts=f"pass_high_hearts void_and_hearts heart_could_win dump_heart {_LOSING_TRICKS}",
    jack="keep_jack_takers take_jack keep_jack fish_for_jack",
    moon="pass_for_moon keep_for_moon lead_for_moon lead_for_sun take_for_moon",
    rivals_moon="stop_moon keep_stopper spoil_moon stop_sun keep_for_sun",
    clean="stay_clean duck sure_loser likely_loser dump_top dump_high keep_exit keep_low pass_high",
    game="spare_the_loser",
)
