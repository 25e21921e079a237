"""The test for patterns must find a real one, and must not mistake uneven options for one."""

import pytest

from benchmarks.fairness import Choice, p_value


def test_it_matches_the_exact_binomial_test():
    # 15 or more heads, or tails, in 20 tosses: 2 * 21,700 / 2 ** 20.
    tosses = [Choice(side, "HT") for side in "H" * 15 + "T" * 5]
    assert p_value(tosses, 9999) == pytest.approx(0.0414, abs=0.006)


def test_a_label_that_is_commoner_among_the_options_is_no_pattern():
    assert p_value([Choice(label, "aaab") for label in "aaab" * 50], 199) == 1


def test_equal_counts_are_a_pattern_when_the_options_are_uneven():
    assert p_value([Choice(label, "aaab") for label in "ab" * 100], 199) == 1 / 200
