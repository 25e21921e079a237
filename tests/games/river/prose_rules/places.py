"""Rules about arriving and leaving, and demands in few words."""

MEANINGS = {
    "Never take the goat to a bank with the wolf": "goat in cargo and wolf in ahead - cargo",
    "The goat faints if it is taken from a bank with the cabbage": "goat in cargo and cabbage in behind",
    "The boat sinks if I land on a bank with two predators": "count(ahead & predators) >= 2",
    "The goat cries if it lands and the wolf is waiting": "goat in cargo and wolf in ahead - cargo",
    "The goat must be on the opposite bank from the wolf": "(goat in far) == (wolf in far)",
    "The wolf howls if it lands on a bank that already has a pet": "wolf in cargo and pets & ahead - cargo",
    "The boat sinks if the goat lands on a bank that is empty": "goat in cargo and ahead == cargo",
    "The cat cries if it lands on a bank with no pets": "cat in cargo and pets & ahead == {cat}",
    "The dog howls if it lands next to a pet": "dog in cargo and ahead & {cat, mouse}",
    "The wolf howls if the cat lands and no other pet is there": "cat in cargo and pets & ahead == {cat}",
    "The goat cries if it lands on a bank with just the wolf": "goat in cargo and ahead == {goat, wolf}",
    "The fox bites if it is left with the goat while I am on the far bank": (
        "not going_back and ({fox, goat} <= behind or {fox, goat} <= cargo)"
    ),
    "Maximum 1 pet per trip": "count(cargo & pets) >= 2",
    "Predators need the dog in the boat with them": "cargo & predators and dog not in cargo",
    "The pig is only allowed on odd crossings": "pig in cargo and going_back",
    "There must be a vegetable in the boat with the pig": "pig in cargo and not cargo & vegetables",
}
DOUBTFUL = [
    "The goat cries if the wolf is on the far bank when I arrive",
    "The cat cries if it lands and finds the wolf",
    "The wolf and the fox are not allowed on the way back, or else they bite",
]
REFUSED = [
    "The goat will only land where the dog is waiting",
    "The bridge falls if there is not at least one animal on each bank",
    "Never take the cat away from the mouse without the dog",
    "The dog barks if I am on the other bank and so is the cat",
    "The dog barks if the wolf is on the other bank but the cat isn't",
    "min 1 pet per trip",
    "always a vegetable in the boat",
    "The boat has room for 2 animals per trip",
    "The dog is required on the first crossing",
    "no wolf and no fox on the way back",
    "The wolf must ride alone on the way across and with the dog on the way back, or else it bites",
]
