"""The parts of Master. `bits`, `spreads` and `features` keep to the Python that training can compile."""
