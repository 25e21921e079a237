"""What the frames of a rule mean, as claims. Each feature is spent, or else there is no reading.

A clause goes through facts -> voice -> tenses -> moments -> states -> gatherings. Its main features:

Who       subject              the objects that it is about, or the player
          actor                a subject that is no object: "you", "boat", "bank", "banks", "there"
          carried, has         what is taken along; what a place holds
          company, absent      "with the goat"; "without the dog"
          beside, source       "on the goat's bank"; "away from the goat"
          alone, together      "alone"; "together"
          apart, each          "on different banks"; it is said of each by itself
Where     spots                where it may be: the boat, the bank left behind, the bank reached
          side                 the "far" bank or the "start"
          there, opposite      a place that another clause gave; the bank across from it
          left, moves          left without the player; on a ride
          origin, destination  frames for the banks at the two ends of a ride
          about, also, now     more clauses: of its place; of its subject; of the same crossing
How much  tests, measure       its comparisons; what they measure, such as "weight"
          full, empty          of the boat or a bank
          rank, alike          "the heaviest"; "weigh the same"
          constant, like       what is the same as on another crossing; which crossing
When      timing, during       claims on the crossing's number or way; frames for its load
          repeat               "twice", "three times in a row"
          perfect, earlier     "has ridden"; on some crossing before this one
          ago, lately          so many crossings ago; within the last so many
          deadline             "by crossing 5"
          when                 pairs of a relation, such as "before", and another clause
Mood      negated, either      "not"; sets of frames, of which one each must hold
          topic, asks          the two halves of a demand
          modal, only          "must", "can", "need" or "will"; "only"
          loose                the liberties that the reading took
"""
