"""The networks as torch trains them. `game.hearts.master` runs the same layers in numpy."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from game.hearts.master.belief import CLUES, LENGTHS, VERDICTS
from game.hearts.master.features import CARD_FEATURES, SUIT_FEATURES, TABLE_FEATURES
from game.hearts.master.masks import RANKS, Array
from game.hearts.rules import SEATS
from training.hearts.critic import SEAT_FEATURES
from training.muon import Muon

POINTS_A_UNIT = 8.0
RELEASED_FILE = Path(__file__).with_name("released.npz")  # the weights of commit 76877d3
RELEASED_WIDTHS = (160, 96, 80, 32)


class Policy(nn.Module):
    def __init__(self, wide: int = 224, narrow: int = 128, card: int = 96, judge: int = 48) -> None:
        super().__init__()
        self.suits = nn.Linear(4 * SUIT_FEATURES, wide, bias=False)
        self.table = nn.Linear(TABLE_FEATURES, wide)
        self.position = nn.Linear(wide, narrow)
        self.plan = nn.Linear(narrow, card)
        self.card = nn.Linear(CARD_FEATURES, card, bias=False)
        self.own_suit = nn.Linear(SUIT_FEATURES, card, bias=False)
        self.judge = nn.Linear(card, judge)
        self.logit = nn.Linear(judge, 1, bias=False)

    def forward(
        self, suits: Tensor, table: Tensor, cards: Tensor, own_suit: Tensor, decision: Tensor
    ) -> Tensor:
        position = (self.suits(suits.flatten(1)) + self.table(table)).relu_()
        plan = self.plan(self.position(position).relu_())
        card = self.card(cards).add_(self.own_suit(own_suit)).add_(plan.index_select(0, decision))
        return self.logit(self.judge(card.relu_()).relu_())[:, 0]


def inherit(network: Policy, name: str) -> Policy:
    """Makes it rate cards as the released network does. Its further inputs and units start out unheard."""
    with np.load(RELEASED_FILE) as released:
        for layer, ours in network.state_dict().items():
            theirs = torch.from_numpy(released[f"{name}.{layer}"])
            if layer == "suits.weight":
                ours, theirs = ours.unflatten(1, (4, -1)), theirs.unflatten(1, (4, -1))
            ours[: len(theirs)] = 0
            ours[tuple(map(slice, theirs.shape))] = theirs
    return network


def named(name: str, network: nn.Module) -> dict[str, Array]:
    return {f"{name}.{layer}": value.numpy() for layer, value in network.state_dict().items()}


def log_chances(logits: Tensor, decision: Tensor) -> Tensor:
    """Of each candidate, among those of its decision."""
    blank = torch.zeros(int(decision[-1]) + 1)
    top = blank.scatter_reduce(0, decision, logits.detach(), "amax", include_self=False)
    shifted = logits - top[decision]
    return shifted - blank.index_add(0, decision, shifted.exp()).log().index_select(0, decision)


class Critic(nn.Module):
    """How many points each seat has yet to lose against the rest."""

    def __init__(self, seat: int = 64, wide: int = 160, narrow: int = 64) -> None:
        super().__init__()
        self.seat = nn.Linear(SEAT_FEATURES, seat)
        self.table = nn.Linear(SEATS * seat, wide)
        self.judge = nn.Linear(wide, narrow)
        self.value = nn.Linear(narrow, SEATS)

    def forward(self, seats: Tensor) -> Tensor:
        each = self.seat(seats.flatten(0, 1)).relu_().view(len(seats), -1)
        return POINTS_A_UNIT * self.value(self.judge(self.table(each).relu_()).relu_())


class Belief(nn.Module):
    def __init__(self, wide: int = 128, narrow: int = 96) -> None:
        super().__init__()
        self.clues = nn.Linear(CLUES, wide)
        self.judge = nn.Linear(wide, narrow)
        self.seat = nn.Linear(wide, narrow, bias=False)
        self.suit = nn.Linear(wide, narrow, bias=False)
        self.verdicts = nn.Linear(narrow, VERDICTS)

    def forward(self, seen: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        read = self.clues(seen).relu_()
        beside = self.seat(read.mean(dim=2, keepdim=True)) + self.suit(read.mean(dim=1, keepdim=True))
        logits = self.verdicts((self.judge(read) + beside).relu_())
        cards, lengths, styles = logits.tensor_split([RANKS, RANKS + LENGTHS], dim=-1)
        return cards, lengths, styles.mean(dim=2)


def stack(**layers: tuple[int, int]) -> nn.Sequential:
    """Named linear layers, with a ReLU between each and the next."""
    network = nn.Sequential()
    for name, (inputs, outputs) in layers.items():
        if len(network):
            network.add_module(f"before_{name}", nn.ReLU(inplace=True))
        network.add_module(name, nn.Linear(inputs, outputs))
    return network


def optimiser_for(network: nn.Module) -> Muon:
    every = list(network.parameters())
    return Muon(
        [each for each in every if each.ndim == 2 and len(each) > SEATS],
        [each for each in every if each.ndim < 2 or len(each) <= SEATS],
    )
