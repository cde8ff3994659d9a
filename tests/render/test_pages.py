"""The pages tell the truth: whatever a figure claims is put to the rules themselves."""

import re
from itertools import product
from math import prod

import pytest

from game.core.cards import DECK, card, cards
from game.hearts.rules import (
    CLEAN_BONUS,
    NO_SCORES,
    SUN_POINTS,
    HouseRules,
    Trick,
    breaks_hearts,
    points_of,
    round_scores,
    totals_after,
    why_not_play,
)
from game.hula import purse
from game.hula.layouts import going_out, layouts, least_layout
from game.hula.melds import as_itself, cards_of, melds_in, thanks_allowed, thanks_in
from game.hula.money import short_money
from game.hula.payments import Penalty, Reason, base_of, losers_multipliers, settle, winners_multipliers
from game.hula.rules import (
    HIGH_TOTAL,
    LOW_TOTAL,
    STOP_LIMITS,
    Ending,
    Room,
    is_sevens,
    low_or_high,
    total_of,
    without,
)
from game.registry import GAMES, rule_sets_of
from game.text.language import LANGUAGES, catalogue
from render.registry import ui_of
from render.scenes.pages import PagesScene
from render.ui.controls import Role
from render.ui.widgets import figures
from tests.render.inspecting import shown_text

PAGES = {
    f"{game}.{page.name}": page
    for game, game_ui in zip(GAMES, map(ui_of, GAMES), strict=True)
    for book in game_ui.pages.values()
    for page in book
}
FIGURES = {
    f"{name}.{each.caption}": each for name, page in PAGES.items() for each in (*page.figures, *page.points)
}
STAKE = 100
NUMBER = r"−?\d+(?:\.\d+)?"


def on(*pages):
    names = [f"{page}.{each.caption}" for page in pages for each in PAGES[page].figures]
    return pytest.mark.parametrize("name", names)


def groups(name):
    return [tuple(filter(None, group)) for group in FIGURES[name].groups]


def shown(name):
    return sum(groups(name), ())


def marked(name):
    return cards(FIGURES[name].marked)


def says(key, *values):
    """Whether both languages give these numbers, in this order. A card's rank is no number."""
    for language in LANGUAGES:
        text = re.sub(r"\d+[♣♦♥♠]", "", catalogue(language)(f"pages.{key}"))
        found = map(float, (number.replace("−", "-") for number in re.findall(NUMBER, text)))
        if not all(value in found for value in values):
            return False
    return True


def times(multipliers):
    return prod(each.times for each in multipliers)


def goes_out(hand, table=()):
    return going_out(layouts(0, hand, table, False, wrap=True)) is not None


def meld_of(laid):
    return least_layout(1, laid, Room()).melds[0]


def settled(ending, hands, ender, melded=True, payout="rank", **more):
    room = Room(players=len(hands), stake=STAKE, payout=payout)
    return settle(
        room, ending, hands, [melded] * len(hands), first=0, double_stage=False, ender=ender, **more
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_holds_the_words_of_the_pages_and_no_others(language):
    used = {f"{name}.{part}" for name in PAGES for part in ("topic", "title", "text")} | set(FIGURES)
    used |= {"index", "times", "or"}
    for name, page in PAGES.items():
        for heading, factors in page.factors.items():
            used |= {
                f"{name}.{heading}",
                *(f"{name}.{each}{end}" for each in factors for end in ("", "_when")),
            }
    used |= {f"label.{label}" for each in FIGURES.values() for label in each.labels.split()}
    used |= {f"key.{does}" for page in PAGES.values() for _, does in page.keys}
    assert {key for key in catalogue(language).texts if key.startswith("pages.")} == {
        f"pages.{key}" for key in used
    }


def test_each_page_has_a_name_of_its_own_and_one_to_three_figures_or_a_list():
    assert len(PAGES) == sum(len(book) for game_ui in map(ui_of, GAMES) for book in game_ui.pages.values())
    for page in PAGES.values():
        assert len(page.figures) in ((0,) if page.keys or page.points or page.factors else (1, 2, 3)), (
            page.name
        )


def test_a_figure_holds_no_card_twice_and_marks_and_labels_only_what_it_shows():
    for name, figure in FIGURES.items():
        assert len(set(shown(name))) == len(shown(name)), name
        assert {*marked(name), *cards(figure.sunk), *cards(figure.tabbed)} <= set(shown(name)), name
        assert len(figure.labels.split()) in (0, len(figure.groups)), name


def test_every_sum_in_a_caption_is_right():
    checked = 0
    for language in LANGUAGES:
        for name in FIGURES:
            text = catalogue(language)(f"pages.{name}").replace("−", "-").replace("×", "*")
            for left, right in re.findall(r"([(\d][-+*()\d. ]*) = (-?\d+(?:\.\d+)?)", text):
                assert eval(left) == float(right), name
                checked += 1
    assert checked


def test_a_total_in_a_caption_is_that_of_the_cards_that_count():
    stated = [name for name in FIGURES if re.search(r"otal \d", catalogue("en")(f"pages.{name}"))]
    assert stated
    for name in stated:
        counted = marked(name) if name.startswith("hula.two_player_stock") else shown(name)
        if name.startswith("hula.high_first"):
            counted = without(counted, marked(name))
        for language, word in (("en", "otal"), ("ko", "합")):
            assert re.search(
                rf"{word} {total_of(counted, Room())}(?!\d)", catalogue(language)(f"pages.{name}")
            ), name


@pytest.mark.parametrize(
    "name",
    [
        "hearts.goal.queen",
        "hearts.goal.rest",
        "hearts.trick.off_suit",
        "hearts.moon.hearts",
        "hearts.end.last",
        "hearts.pass_hearts.cost",
        "hearts.draw_queen.caught",
        "hearts.missed_moon.nearly",
        "hearts.missed_moon.missed",
    ],
)
def test_the_points_in_a_caption_are_those_of_its_cards(name):
    assert says(name, sum(map(points_of, shown(name))))


@pytest.mark.parametrize(
    "name",
    ["hearts.trick.plain", "hearts.trick.off_suit", "hearts.pass_hearts.cost", "hearts.draw_queen.caught"],
)
def test_the_card_said_to_take_a_trick_does(name):
    assert marked(name) == (Trick(0, shown(name)).best,)


@on("hearts.follow", "hearts.opening", "hearts.queen", "hearts.pointer")
def test_the_sunk_cards_are_those_that_may_not_be_played(name):
    *table, hand = groups(name)
    barred = {each for each in hand if why_not_play(each, hand, Trick(0, *table), False, HouseRules())}
    assert barred == (
        set(hand) - {card("2C")} if name.endswith("opening.lead") else set(cards(FIGURES[name].sunk))
    )
    assert not barred & set(marked(name))


def test_hearts_are_broken_as_the_pages_show():
    hand, house = shown("hearts.breaking.early"), HouseRules()
    assert why_not_play(*marked("hearts.breaking.early"), hand, Trick(0), False, house)
    assert breaks_hearts(*marked("hearts.breaking.broken"), house)
    assert breaks_hearts(*marked("hearts.house_play.queen"), HouseRules(queen_breaks=True))


def test_the_jack_of_diamonds_scores_as_its_page_says():
    name = "hearts.house_scoring.jack"
    assert says(name, min(round_scores([Trick(0, shown(name))], HouseRules(jack_diamonds=True), NO_SCORES)))


def test_advice_ticked_or_crossed_is_always_a_legal_play():
    plays = [name for name, each in FIGURES.items() if each.labels.endswith("trick hand") and each.marked]
    assert plays
    for name in plays:
        *_, table, hand = groups(name)
        assert not why_not_play(*marked(name), hand, Trick(0, table), True, HouseRules()), name


@pytest.mark.parametrize(
    ("page", "tick_takes_it"), [("hearts.hide_queen", False), ("hearts.stop_moon", True)]
)
def test_the_advised_card_takes_or_loses_its_trick_as_promised(page, tick_takes_it):
    for figure in PAGES[page].figures:
        played = card(figure.marked)
        takes = Trick(0, (*figure.groups[0], played)).best == played
        assert takes == (figure.verdict == tick_takes_it)


@on("hearts.last_tricks")
def test_the_ticked_lead_is_sure_to_lose_and_the_crossed_one_to_win(name):
    (out, hand), (led,) = groups(name), marked(name)
    assert len(out) == 3 * len(hand)
    followers = [each for each in out if each.suit is led.suit]
    assert (bool(followers) and min(followers) > led) if FIGURES[name].verdict else not followers


@on("hula.melds", "hula.ace", "hula.jokers", "hula.seven", "hula.attach")
def test_a_tick_is_a_legal_meld_or_attach_and_a_cross_is_not(name):
    *table, hand = groups(name)
    if table:
        is_legal = bool(meld_of(*table).takes(hand, wrap=True))
    else:
        is_legal = any(len(laid) == len(hand) for laid in melds_in(hand, wrap=True))
    assert is_legal is FIGURES[name].verdict


@on("hula.thank", "hula.battle", "hula.thank_penalty")
def test_a_discard_can_be_thanked_unless_it_is_crossed(name):
    (discard,), hand = groups(name)
    assert bool(thanks_in(hand, discard, wrap=True)) is (FIGURES[name].verdict is not False)


@on("hula.total")
def test_a_hand_adds_up_as_shown(name):
    assert says(name, *(total_of([each], Room()) for each in shown(name)), total_of(shown(name), Room()))


@on("hula.stop")
def test_a_stop_is_allowed_at_every_table_or_at_none(name):
    assert {total_of(shown(name), Room()) <= limit for limit in STOP_LIMITS.values()} == {
        FIGURES[name].verdict
    }
    assert says("hula.stop.text", STOP_LIMITS[4], STOP_LIMITS[3], STOP_LIMITS[2])


def test_a_tie_goes_to_the_hand_said_to_be_ahead():
    assert (
        settled(Ending.STOCK_EMPTY, (shown("hula.endings.behind"), shown("hula.endings.ahead")), 0).winner
        == 1
    )


@on("hula.hula", "hula.two_player")
def test_a_hand_of_eight_is_a_hula_unless_it_is_crossed(name):
    assert len(shown(name)) == 8
    assert goes_out(shown(name)) is (FIGURES[name].verdict is not False)


@on("hula.special")
def test_a_special_hand_is_one_and_pays_what_its_caption_says(name):
    ending = Ending.SEVENS if is_sevens(shown(name)) else low_or_high(shown(name), Room())
    assert ending is Ending[FIGURES[name].caption.upper()]
    assert says(name, times(winners_multipliers(Room(), ending, False)))


def test_the_bases_are_those_of_each_payout():
    names = ("hula.base.second", "hula.base.third")
    rank, score = (
        settled(Ending.OUT, ((), *map(shown, names)), 0, payout=rule) for rule in ("rank", "score")
    )
    for name, by_rank, by_score in zip(names, rank.payments, score.payments, strict=True):
        assert says(name, by_rank.paid / STAKE, by_score.paid / STAKE)


def test_the_table_of_multipliers_has_every_one_that_the_rules_apply_at_its_real_size():
    rooms = [Room(no_meld=2), Room(no_meld=4), Room(players=2, hula_only=True)]
    applied = {}
    for room, ending in product(rooms, Ending):
        for each in winners_multipliers(room, ending, True) + losers_multipliers(room, cards("7C X1"), False):
            applied.setdefault(each.reason.name.lower(), set()).add(each.times)
    hands = (cards("KC"), cards("2C"), cards("KD"))
    for end in (settled(Ending.OUT, hands, 1, thanked=0), settled(Ending.STOP, hands, 0)):
        applied[end.penalty.name.lower()] = {end.winnings / sum(each.owed for each in end.payments)}
    listed = {
        name: set(by) for group in PAGES["hula.multipliers"].factors.values() for name, by in group.items()
    }
    assert listed == applied
    assert set(listed) == {each.name.lower() for each in (*Reason, *Penalty)}
    assert says("hula.multipliers.low_when", LOW_TOTAL) and says("hula.multipliers.high_when", HIGH_TOTAL)


def test_the_summaries_come_first_and_give_the_real_figures():
    assert [ui_of(game).pages["rules"][0].name for game in GAMES] == ["summary"] * len(GAMES)
    assert says("hearts.summary.points", points_of(card("2H")), points_of(card("QS")))
    assert says("hearts.summary.moon", sum(map(points_of, DECK)), 0)
    assert says("hearts.summary.end", HouseRules().target)


def test_sevens_multiply_as_shown():
    name = "hula.sevens.held"
    assert says(name, times(losers_multipliers(Room(), shown(name), melded=True)))


def test_the_worked_payment_is_what_the_rules_charge():
    end = settled(Ending.HULA, ((), *[shown("hula.example.caught")] * 3), 0, melded=False, payout="score")
    payment = end.payments[0]
    assert says(
        "hula.example.caught", *(each.times for each in payment.multipliers), payment.paid / payment.base
    )
    assert says("hula.example.text", payment.paid / payment.base, end.winnings / payment.base)


def test_the_penalties_are_what_the_rules_charge():
    others = (cards("KC"), cards("KD"))
    thanked = settled(Ending.OUT, (cards("2C"), (), *others), 1, thanked=0)
    assert says("hula.thank_penalty.out", -thanked.scores[0] / STAKE)
    hands = groups("hula.stop_penalty.beaten")
    stopped = settled(Ending.STOP, (*hands, *others), 0)
    assert says(
        "hula.stop_penalty.beaten", *(total_of(hand, Room()) for hand in hands), -stopped.scores[0] / STAKE
    )


def test_the_two_player_room_counts_only_the_marked_card():
    name = "hula.two_player_stock.counted"
    assert least_layout(0, shown(name), Room()).left == marked(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_purse_and_the_fines_are_the_real_ones(language):
    assert short_money(purse.OPENING_PURSE, language) in catalogue(language)("pages.hula.purse.text")
    fines = [purse.fine(Room(stake=STAKE, payout=rule), 1) / STAKE for rule in ("rank", "score")]
    assert says("hula.fine.text", *fines, purse.MOST_COUNTED)


@on("hula.pairs")
def test_the_cards_that_help_a_shape_are_counted_right(name):
    hand = shown(name)
    assert says(name, sum(bool(thanks_in(hand, each, wrap=True)) for each in without(DECK, hand)))


@on("hula.dead")
def test_a_crossed_pair_can_never_be_melded(name):
    pair = groups(name)[1]
    assert (
        any(thanks_in(pair, each, wrap=True) for each in without(DECK, shown(name))) is FIGURES[name].verdict
    )


@on("hula.hold_back")
def test_the_hand_worth_holding_back_is_one_card_from_a_hula(name):
    hand = shown(name)
    finishing = {each for each in without(DECK, hand) if goes_out((*hand, each))}
    assert finishing == set(cards("8C JC" if FIGURES[name].verdict else ""))


def test_one_meld_opens_the_attaches_shown():
    table, hand = groups("hula.meld_early.opens")
    assert any(not layout.left for layout in layouts(0, hand, (meld_of(table),), False, wrap=True))


def test_the_card_to_keep_attaches_once_the_gap_is_filled():
    table, hand = groups("hula.bridge.waits")
    assert not meld_of(table).takes(hand, wrap=True)
    filled = meld_of(table).taking(as_itself(card("7D")))
    assert cards_of(filled.takes(hand, wrap=True)) == marked("hula.bridge.waits")


@pytest.mark.parametrize(
    ("name", "enough", "short"), [("hula.extremes.high", "JH", "TH"), ("hula.extremes.low", "3S", "4S")]
)
def test_one_swap_makes_the_special_hand(name, enough, short):
    kept = without(shown(name), marked(name))
    assert low_or_high((*kept, card(enough)), Room()) is Ending[FIGURES[name].caption.upper()]
    assert low_or_high((*kept, card(short)), Room()) is None


@pytest.mark.parametrize("game", GAMES)
def test_the_arrows_turn_pages_within_a_book_and_a_tab_opens_the_other(open_window, game):
    driver = open_window()
    scene = PagesScene(driver.ui, ui_of(game))
    driver.ui.stack.push(scene)
    driver.settle()
    driver.press("left", "right", "right")
    assert (scene.book, scene.page) == ("rules", 2)
    driver.click("book:advice")
    assert (scene.book, scene.page) == ("advice", 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_index_of_a_wide_window_lists_every_page_of_the_open_book(open_window, game):
    driver = open_window()
    driver.app.router.rules(game)
    driver.settle()
    for book, pages in ui_of(game).pages.items():
        driver.click(f"book:{book}")
        listed = [each.name for each in driver.scene.controls.all if each.role is Role.ITEM]
        assert listed == [f"page:{page.name}" for page in pages]
        driver.click(listed[-1])
        assert (driver.scene.book, driver.scene.page) == (book, len(pages) - 1)


def test_the_index_of_a_tall_window_is_one_press_away_and_gives_way_to_the_page(open_window, monkeypatch):
    driver = open_window((480, 800))
    driver.app.router.rules("hula")
    driver.settle()
    for label in ("Index", "Payments", "All the multipliers"):
        driver.tap(label)
    assert "Double stage" in shown_text(driver, monkeypatch)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_is_too_small_to_read_in_the_narrowest_window(open_window, monkeypatch, language):
    driver, widths = open_window((480, 780), lang=language), {}
    for game_ui in map(ui_of, GAMES):
        scene = PagesScene(driver.ui, game_ui)
        driver.ui.stack.push(scene)
        for scene.book, book in game_ui.pages.items():
            for scene.page, page in enumerate(book):
                noted = widths.setdefault(f"{game_ui.name}.{page.name}", []).append
                monkeypatch.setattr(figures, "card_row", lambda *args, noted=noted, **_: noted(args[-1]))
                driver.loop.compose()
        driver.ui.stack.pop()
    assert [name for name, page in PAGES.items() if page.figures and min(widths[name]) < 44] == []


@pytest.mark.parametrize(
    ("name", "house"),
    [
        ("hearts.house_leads.any", HouseRules(must_break=False)),
        ("hearts.house_leads.spare", HouseRules(spare_queen=True)),
    ],
)
def test_a_house_lead_is_allowed_only_under_its_rule(name, house):
    lead = (*marked(name), shown(name), Trick(0), False)
    assert why_not_play(*lead, HouseRules()) and not why_not_play(*lead, house)


def test_the_house_scores_are_the_real_ones():
    taken = sum(map(points_of, shown("hearts.house_comeback.exact")))
    after = totals_after((84, 0, 0, 0), (taken, 0, 0, 0), HouseRules(exact_reset=True))
    assert says("hearts.house_comeback.exact", 84, taken, after[0])
    assert says("hearts.house_comeback.text", CLEAN_BONUS) and says("hearts.house_moon.sun", SUN_POINTS)


def test_the_variants_of_hula_are_as_their_pages_show():
    room = Room(5, stake=STAKE, thank_seven=True, high=83, joker_value=0)
    (seven,), hand = groups("hula.thank_seven.alone")
    assert thanks_allowed(hand, seven, room) and not thanks_allowed(hand, seven, Room())
    high = shown("hula.limits.high")
    assert (low_or_high(high, room), low_or_high(high, Room())) == (Ending.HIGH, None)
    assert says("hula.limits.joker", total_of(shown("hula.limits.joker"), room))
    assert says("hula.five.fifth", base_of(room, 5, 0) / STAKE) and says("hula.five.text", room.stop_limit)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_each_option_changes_only_words_that_a_page_has(game, language):
    words, usual, changes_for = catalogue(language), GAMES[game].options(), ui_of(game).page_changes
    unchanged, silent = changes_for(words, usual), set()
    assert not any(key.endswith(".note") for key in unchanged)
    for option in rule_sets_of(game).offered:
        for value in set(option.values or (False, True)) - {getattr(usual, option.name)}:
            changes = changes_for(words, usual.changed(**option.changes(value)))
            silent |= {option.name} if changes == unchanged else set()
            assert all(f"pages.{game}.{key.replace('.note', '.text')}" in words.texts for key in changes)
    assert silent <= {"stake", "jokers"}  # the pages hold for any stake, with or without jokers
