"""Rules about who is with whom, and when."""

MEANINGS = {
    "The goat butts the dog on an unattended bank, after she has been carried back.": (
        "{goat, dog} <= behind and previous(ever(goat in cargo and going_back))"
    ),
    "Only the dog can ride twice in a row.": "cargo & previous(cargo) - {dog}",
    "Vegetables must not outnumber animals in the boat.": (
        "count(cargo & vegetables) > count(cargo & animals) > 0"
    ),
    "The goat must cross before the wolf and the fox.": (
        "cargo & {wolf, fox} and not previous(ever(goat in cargo))"
    ),
    "At least one pet must be across by crossing 5.": "crossing >= 5 and not pets & far",
    "If any pet is not across by crossing 5, it cries.": "crossing >= 5 and pets & start",
    "The goat can't ride with the wolf or with the fox on the way back.": (
        "going_back and goat in cargo and cargo & {wolf, fox}"
    ),
    "Any pet but the dog left alone runs off.": "behind in ({cat}, {mouse})",
    "A vegetable in the boat with the goat or the pig gets eaten.": (
        "cargo & vegetables and cargo & {goat, pig}"
    ),
    "Animals get seasick if they ride twice.": "any(times(x in cargo) >= 2 for x in cargo & animals)",
    "Pets cry if they ride alone.": "count(cargo) == 1 and cargo <= pets",
    "The cat may ride without the dog only once.": "times(cat in cargo and dog not in cargo) >= 2",
    "The boat sinks after two crossings with the pig.": "times(pig in cargo) >= 2",
    "The goat panics if it rides with an animal that rode on the last crossing.": (
        "goat in cargo and cargo & previous(cargo) & animals - {goat}"
    ),
    "The goat faints if it rides while the wolf is on the bank that the boat is heading for.": (
        "goat in cargo and wolf in ahead - cargo"
    ),
    "With the dog on one bank and the wolf on the other, they howl.": "(dog in far) != (wolf in far)",
    "Three objects that each weigh 1 rattle around in the boat.": "count(cargo) == weight(cargo) == 3",
    "The corn sprouts if it has never been carried when the sixth crossing ends.": (
        "crossing == 6 and not ever(corn in cargo)"
    ),
    "The dog sneezes if he rides within two crossings after the cat.": (
        "dog in cargo and (previous(cat in cargo) or previous(previous(cat in cargo)))"
    ),
    "The wolf bites if he rides when he has already had more rides than the goat.": (
        "wolf in cargo and previous(times(wolf in cargo) > times(goat in cargo))"
    ),
    "Two consecutive crossings whose loads add up to more than 8 split the keel.": (
        "weight(cargo) + previous(weight(cargo)) > 8"
    ),
    "The wolf eats the goat if neither you nor the dog is there": (
        "{wolf, goat} <= behind and dog not in behind"
    ),
    "If neither you nor the dog is there, the fox eats the chicken": (
        "{fox, chicken} <= behind and dog not in behind"
    ),
    "The boat sinks if it does not carry at least two objects": "count(cargo) < 2",
    "The boat sinks if it doesn't carry both the dog and the cat": "not {dog, cat} <= cargo",
    "The boat sinks if it doesn't carry a pet and a vegetable": "not (cargo & pets and cargo & vegetables)",
    "The boat sinks if it doesn't carry all the pets": "not pets <= cargo",
    "The boat sinks if you don't take two animals": "count(cargo & animals) < 2",
    "The boat sinks if each passenger weighs more than 1": (
        "cargo and all((weight({x}) > 1 for x in cargo))"
    ),
    "The boat sinks if every animal in the boat weighs more than 1": (
        "cargo & animals and all((weight({x}) > 1 for x in cargo & animals))"
    ),
    "The boat sinks if the animals aboard each weigh at least 2": (
        "cargo & animals and all((weight({x}) > 1 for x in cargo & animals))"
    ),
    "The boat sinks if everyone aboard weighs at least 2": (
        "cargo and all((weight({x}) > 1 for x in cargo))"
    ),
    "The wind blows if each object left behind weighs 1": (
        "behind and all((weight({x}) == 1 for x in behind))"
    ),
    (
        "If the unattended bank has at least one thing on it and everything on it weighs 1, the"
        " wind blows it all away."
    ): ("behind and all((weight({x}) == 1 for x in behind))"),
    "The goat is greedy: left with the cabbage, she eats it": (
        "{goat, cabbage} <= behind or {goat, cabbage} <= cargo"
    ),
    "The cat is nervous: in the boat with the dog, she jumps out": "{cat, dog} <= cargo",
    "The mouse is timid: next to the cat, he faints": (
        "(cat in far) == (mouse in far) or {cat, mouse} <= cargo"
    ),
    "The mouse is timid: if the cat is near, he faints": (
        "(cat in far) == (mouse in far) or {cat, mouse} <= cargo"
    ),
    "The mouse is timid: riding with the cat, he faints": "{cat, mouse} <= cargo",
    "The dog barks if it rides only with the cat": "cargo == {dog, cat}",
    "The dog barks if it is left only with the cat": "{dog, cat} in (cargo, behind)",
    "The dog barks if it shares the boat only with the cat": "cargo == {dog, cat}",
    "The dog cries if it is separated from the other pets": (
        "any((dog in p and (not p & {cat, mouse}) for p in (cargo, behind, ahead)))"
    ),
    "The cat cries if it is separated from the pets": (
        "any((cat in p and (not p & {dog, mouse}) for p in (cargo, behind, ahead)))"
    ),
    "The wolf and the goat fight on their second ride together": (
        "{wolf, goat} <= cargo and times({wolf, goat} <= cargo) == 2"
    ),
    "The wolf bites the goat on their second ride together": (
        "{wolf, goat} <= cargo and times({wolf, goat} <= cargo) == 2"
    ),
    "The goat faints on its third ride with the wolf": (
        "{wolf, goat} <= cargo and times({wolf, goat} <= cargo) == 3"
    ),
    "The goat faints on her second ride alone": "cargo == {goat} and times(cargo == {goat}) == 2",
    "The goat faints on her second trip without the dog": (
        "goat in cargo and dog not in cargo and (times(goat in cargo and dog not in cargo) == 2)"
    ),
    "The goat faints after its second ride with the wolf": (
        "{goat, wolf} <= cargo and times({goat, wolf} <= cargo) == 2"
    ),
    "The dog must be the last pet to cross, or else the boat sinks": "dog in cargo and pets & start",
    "The boat sinks if the dog is the last pet to cross": "dog in cargo and pets <= far",
    "Each predator eats the chicken unless the dog is there": (
        "any((chicken in p and p & predators and (dog not in p) for p in (cargo, behind, ahead)))"
    ),
    "Every predator eats the chicken if left with it": (
        "any((chicken in p and p & predators for p in (cargo, behind)))"
    ),
    "The goat eats every vegetable unless the dog is there": (
        "any((goat in p and p & vegetables and (dog not in p) for p in (cargo, behind, ahead)))"
    ),
    "Every pet runs away unless the pig is there": (
        "any((p & pets and pig not in p for p in (cargo, behind, ahead)))"
    ),
    "The dog and the cat cry if they don't ride together": "count(cargo & {dog, cat}) == 1",
    "The goat cries if the things riding with it weigh more than 3": (
        "goat in cargo and weight(cargo - {goat}) > 3"
    ),
    "The goat cries if the animals with it weigh more than 3": (
        "any((goat in p and weight(p & animals - {goat}) > 3 for p in (cargo, behind, ahead)))"
    ),
    "The goat cries if its companions weigh more than 3": (
        "any((goat in p and weight(p - {goat}) > 3 for p in (cargo, behind, ahead)))"
    ),
    "The boat sinks if any passenger is not an animal": "cargo - animals",
    "The boat sinks if a passenger is not an animal": "cargo - animals",
    "The boat sinks if something in the boat is not an animal": "cargo - animals",
    "The goat cries if it rides with the wolf or the fox but not both": (
        "goat in cargo and count(cargo & {wolf, fox}) == 1"
    ),
    "The dog barks if another animal rides alone": "count(cargo) == 1 and cargo <= animals - {dog}",
    "No animal may ride on two consecutive crossings; one that does collapses from exhaustion.": (
        "cargo & previous(cargo) & animals"
    ),
    "An unattended bank with animals on it, all of them pets, gets visited by the dog catcher.": (
        "behind & animals and behind & animals <= pets"
    ),
    "The chicken panics if she's in the boat with an animal that is on its first ever ride.": (
        "chicken in cargo and any((times(x in cargo) == 1 for x in (cargo & animals) - {chicken}))"
    ),
    "The goat can't be taken away from the cabbage, or it cries.": "goat in cargo and cabbage in behind",
    "The boat sinks if two animals weighing more than 3 are aboard": (
        "any((weight({a, b}) > 3 for a in cargo & animals for b in cargo & animals if a != b))"
    ),
    "The pig rampages if it outweighs everything else on the unattended bank put together.": (
        "pig in behind and weight(behind - {pig}) < 3"
    ),
    "The boat sinks on crossing 5 if two pets have never ridden.": (
        "crossing == 5 and count((x for x in pets if not ever(x in cargo))) >= 2"
    ),
    "The boat sinks if exactly one animal has never been in the boat.": (
        "count((x for x in animals if not ever(x in cargo))) == 1"
    ),
    "The boat sinks on crossing 4 if exactly one pet has ridden.": (
        "crossing == 4 and count((x for x in pets if previous(ever(x in cargo)))) == 1"
    ),
    "The fox eats every pet it is left with.": "any((fox in p and p & pets for p in (cargo, behind)))",
    "If the goat stays on the same bank for 4 crossings in a row, it sleeps.": (
        "streak(goat not in cargo) >= 4"
    ),
    "The wolf eats the goat unless the dog is with them.": (
        "any(({wolf, goat} <= p and dog not in p for p in (cargo, behind, ahead)))"
    ),
    "The wolf eats the goat unless they are with the dog.": (
        "any(({wolf, goat} <= p and dog not in p for p in (cargo, behind, ahead)))"
    ),
    "The wolf eats the goat unless the dog is guarding the goat.": (
        "any(({wolf, goat} <= p and dog not in p for p in (cargo, behind, ahead)))"
    ),
    "Unless the dog is watching them, the wolf eats the goat.": (
        "any(({wolf, goat} <= p and dog not in p for p in (cargo, behind, ahead)))"
    ),
    "The cat eats the mouse unless the dog is guarding it.": (
        "any(({cat, mouse} <= p and dog not in p for p in (cargo, behind, ahead)))"
    ),
    "The wolf eats the goat unless you or the dog are with them.": (
        "{wolf, goat} <= behind and dog not in behind"
    ),
    "The wolf eats the goat unless you are with the goat.": "{wolf, goat} <= behind",
    "The dog whines unless it is with the cat.": (
        "any((dog in p and cat not in p for p in (cargo, behind, ahead)))"
    ),
    "The dog whines unless it has company.": "{dog} in (cargo, behind, ahead)",
    "The boat sinks without the corn.": "corn not in cargo",
    "You get lost without the dog.": "dog not in cargo",
    "The goat needs a friend in the boat.": "cargo == {goat}",
    "The goat needs an escort when it rides.": "cargo == {goat}",
    "The cat eats the mouse if they are together in the boat or on a bank without you.": (
        "{cat, mouse} <= cargo or {cat, mouse} <= behind"
    ),
    "The cat cries if it is the last one on the starting bank.": "start == {cat}",
    "The cat gets angry if it hasn't ridden in 3 crossings.": "streak(cat not in cargo) >= 3",
    "The cat gets angry if it hasn't ridden for 3 crossings in a row.": "streak(cat not in cargo) >= 3",
    "Wolf and dog fight if they end up on the same bank with nobody to watch them.": (
        "{wolf, dog} <= behind"
    ),
    "Nobody watching, and the fox is on a bank with no other predator? He sneaks off.": (
        "behind & predators == {fox}"
    ),
    "The wolf snaps at the farmer if he is the one and only thing being ferried.": "cargo == {wolf}",
    "Vegetables rot if both of them are on an unattended bank with no animals.": "behind == vegetables",
    "The fox digs out if she's on an unattended bank where nothing else weighs as much as she does.": (
        "fox in behind and (not behind & {wolf, goat, dog, pig})"
    ),
    "The boat tips if it carries exactly two objects and their weights are different.": (
        "count(cargo) == 2 and len({weight({x}) for x in cargo}) == 2"
    ),
    "The trip fails if you carry exactly one animal along with exactly one vegetable.": (
        "count(cargo & animals) == count(cargo & vegetables) == 1"
    ),
    "The cat hisses if she's in a full boat (three objects, counting her).": (
        "cat in cargo and count(cargo) == 3"
    ),
    "The wolf eats the goat unless the dog is left with them.": (
        "any(({wolf, goat} <= p and dog not in p for p in (cargo, behind)))"
    ),
    "The goat cries unless it is left with the dog.": "goat in behind and dog not in behind",
    "The wolf eats the goat if they are left together, even in the boat.": (
        "{wolf, goat} <= behind or {wolf, goat} <= cargo"
    ),
    "Never leave the wolf with the goat, even in the boat.": (
        "{wolf, goat} <= behind or {wolf, goat} <= cargo"
    ),
    "The wolf eats the goat if left together on a bank or in the boat.": (
        "{wolf, goat} <= behind or {wolf, goat} <= cargo"
    ),
    "The cat and the dog cry if only one rides.": "count(cargo & {cat, dog}) == 1",
    "Keep the cat and mouse apart.": "any(({cat, mouse} <= p for p in (cargo, behind, ahead)))",
}
REFUSED = [
    "The",
    "A pet must always be with the goat.",
    "Only the dog can row.",
    "Before the wolf crosses, the goat must be across.",
    "The boat can only be empty before crossing 5.",
    "The goat must be on the far bank if the wolf is there.",
    "The boat can't stay empty for two crossings.",
    "At most one pet may cross before the wolf.",
    "The goat gets seasick after two rides.",
    "The dog howls after 3 crossings without a ride.",
    "The goat cries if either vegetable is not with it.",
    "The boat only moves if the dog is in it.",
    "The boat stays afloat unless the pig and the wolf are both aboard.",
    "The wolf howls if it is alone. So does the dog.",
    "The cat and the goat may only ride together with a vegetable aboard; otherwise they scrap.",
    "The goat panics if it is left with a pet that shared the boat.",
    "The corn sprouts if it has not ridden on crossing 6.",
    "Any predator left with the chicken eats it, apart from the cat.",
    "The goat eats the cabbage but not the corn unless I am there.",
    "The fox eats the hen unless the dog is there.",
    "The wolf eats any smaller animal unless I am there.",
    "The wolf rarely eats the goat unless I am there.",
    "The wolf eats the goat, and the fox eats the chicken, unless I am there.",
    "The wolf eats the goat at night if they are left together.",
    "The cabbage wilts if it is not taken in the first 3 crossings.",
    "The wolf eats the goat if you or the dog are not there",
    "The boat sinks if both passengers weigh 2",
    "The dog can't ride only with the cat, or it barks",
    "The dog sulks if it isn't the first pet to ride",
    "The dog sulks unless it is the first pet to cross",
    "The wolf eats the goat if either the dog or the cat is not there",
    "The boat sinks if either the dog or the cat is not aboard",
    "The wolf eats the goat if the dog or the cat is missing",
    "The goat cries if it rides and one of the pets is not there",
    "The boat sinks if the pig rides with more than 2 weight",
    "The goat faints if it rides with the wolf and then with the fox",
    "The goat faints if it rides with the wolf and then rides with the fox",
    "The goat faints if it has ridden with every predator",
    "The goat faints if it has ridden with both the wolf and the fox",
    "The goat faints if it has ridden with two different predators",
    "The wolf howls if a pet rides right after a different pet",
    "The wolf howls if a pet rides right after another pet",
    "The goat faints if it rides twice in a row with a different animal",
    "The boat sinks if two different predators ride on consecutive crossings",
    "The goat faints if it is left with the wolf on the far bank or the fox on the starting bank",
    "The pets cry if one of them rides without the others",
    "Boat rule: the cat eats the mouse unless the dog is there",
    (
        "On an unattended bank, the mouse and the goat together finish off the cabbage; it takes"
        " all three being there."
    ),
    (
        "An unattended bank holding just one predator and one pet, two different animals and"
        " nothing else, ends with the pet eaten."
    ),
    "The wolf bites you unless the dog is with you.",
    "The predators can't ride together.",
    "The pets fight if left together.",
    "The vegetables get wet if they ride.",
    "The chicken and the mouse are scared of the fox and won't ride with it.",
    "The wolf eats the goat and the goat eats the cabbage when you're not there.",
    "The wolf eats the goat and the goat eats the cabbage if left together.",
    "If left unattended, the wolf eats the goat and the goat eats the cabbage.",
    "The wolf eats the goat or the goat eats the cabbage if left unattended.",
    "The fox eats the chicken and the dog barks if you're not there.",
    "The goat needs a shepherd in the boat.",
    "A vegetable must cross last.",
    "The cat or the dog must cross last.",
    "An animal must ride with the cabbage.",
    "The river floods if you leave a bank empty.",
    "The cat gets jealous if you are alone with the dog.",
    "You can't take the same thing back.",
    "The cat won't get in the boat unless it is empty.",
    "The cat can't cross before the dog or the mouse.",
    "The dog misses the cat when left unattended.",
    (
        "Every animal remembers a scare: one that has shared the boat with the wolf bolts if it's"
        " later on a bank with him and without the player."
    ),
    "Both the cat and the dog can't ride alone.",
    "Both cat and dog won't ride with the pig.",
    "The wolf eats the goat if left together, also in the boat.",
    "The wolf eats the goat if left together (in the boat too).",
    "The cat cries if left alone (in the boat too).",
    "The pig must ride alone, also on the way back.",
    "The wolf eats the goat if left unattended, even in the boat.",
    "The mouse is scared of the cat: it faints when it is near.",
    "The pig must ride alone, wolf too.",
    "The cat can't ride with the dog, mouse too.",
    "The cat cries if left alone, the dog too.",
    "The cat runs off alone if it is left with the dog.",
    "The cat and dog fight unless one of them is in the boat.",
    "The cat eats the mouse unless one of them is with you.",
    "The dog bites smaller animals if left with them.",
    "The dog bites anything smaller than it if left together.",
    "You can't take the wolf without taking the goat first.",
    "You have to take the pig on its own first.",
    "The goat eats the cabbage or the corn if left with both.",
    "The cat hisses because it was left alone.",
]
DOUBTFUL = [
    "If only one animal is on the far bank, it cries.",
    "If the dog is not with the chicken, the fox eats it.",
    "The fox eats the chicken if the dog is not with it.",
    "The wolf eats the goat only when the dog is in the boat.",
    "The fox bites the cat if he rides twice in a row.",
    "The goat cries if it rides before the dog has ridden.",
    "The mouse is lost on any unattended bank with five or more objects.",
    "The boat sinks if there are more vegetables than animals in it.",
    "The cat pushes the mouse out of the boat if they are together",
    "On an unattended bank, the mouse and the goat together finish off the cabbage.",
    "If the goat rides twice without the cabbage, it cries.",
    "If three animals cross before the cabbage, it wilts.",
    "If the dog isn't guarding the corn, the mouse eats it.",
    "The cat jumps out of the boat if it is alone.",
    "The cat gets seasick if it is alone.",
    "The pig sinks the boat unless it is alone.",
    "The pig sinks the boat if it is with the wolf.",
    "The pig and the wolf together sink the boat.",
    "The boat tips over if the cat and the dog are together.",
    "The pig must be alone or the boat sinks.",
    "The cabbage and the corn get eaten if left with the goat.",
    "The fox steals the chicken if the dog isn't guarding it.",
    "The fox steals the chicken if left alone.",
    "The cat hides in the boat if left with the dog.",
]
