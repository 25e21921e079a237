"""Quick Sums: the first to name the number that completes a sum wins the round."""

from roundsmith.games.kit.offers import Flag, Offers

OFFERS = Offers(usual_rounds=2, flags=(Flag("first-part", "N", "what every sum starts from."),))
