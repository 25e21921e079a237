"""The helping words before a verb: "is", "has never", "may only"."""

from roundsmith.games.river.language.sentences.prose.phrases.words import IS, SELF
from roundsmith.games.river.language.sentences.prose.tree import LATER, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_HELPERS = (
    (F(be=True), f"{IS}|be|gets|get"),
    (F(be=True, is_gerund=True), "being|getting"),
    (F(have=True, is_gerund=True), "having"),
    (F(be=True, past=True), "was"),
    (F(be=True), "been"),
    (F(have=True), "have|'s"),
    (F(do=True), "do"),
    (F(do=True, past=True), "did"),
    (F(negated=True), "not|no longer|fails to|fail to"),
    (F(negated=True, never=True), "never"),
    (F(each=True), "all [three|3|four|4]|both|each"),
    (F(always=True), "always|at all times"),
    (F(only=True), "only"),
    (F(earlier=True), "already|previously"),
    (F(have=True, be=True, negated=True), "(have|'s) (yet|still) to"),
    (F(so_far=True), "yet|once|at (some|any) (point|time)"),
    (F(earlier=True), "at some earlier (point|time)"),
    (F(there=True, is_also=True), "also"),
    (F(), f"still|now|then|actually|{IS} (made|forced|asked) to|(try|tries) to|happens to"),
    (F(loose=(1,)), "needs a rest [,] and"),
    (F(follows=LATER), "later|next"),
    (F(again=True), "again"),
    (F(modal="must"), "must|should|(insists|insist) on|(demands|demand|wants|want|expects|likes) to"),
    (F(modal="need"), "(have [got]|needs|need|'s got) to|gotta"),
    (F(modal="can"), f"can|may|{IS} (allowed|permitted|able|willing|happy) to"),
    (F(modal="can"), f"{IS} {{word}} enough to"),
    (F(modal="can", only=True), f"{IS} only (allowed|permitted|willing) to"),
    (F(modal="can", only=True, be=True), f"{IS} only (allowed|permitted|fine|safe|happy|ok|okay)"),
    (F(modal="can", only=True, be=True), f"{IS} (allowed|permitted|fine|safe|happy|ok|okay) only"),
    (F(modal="can", only=True), "only (get|gets) to"),
    (F(modal="can", loose=(1,)), "(get|gets) to"),
    (F(modal="will"), "will|shall"),
    (
        F(modal="can", negated=True),
        f"(refuses|refuse|hates|hate|declines) to|{IS} (not|never) (allowed|permitted) to",
    ),
    (
        F(modal="can", negated=True),
        f"{IS} (forbidden|unable|afraid|scared|terrified|unwilling|too {{word}}|not {{word}} enough) to",
    ),
    (
        F(modal="can", negated=True),
        f"(hates|hate|dreads|can not (stand|bear|abide|handle) [to]"
        f"|{IS} (afraid|scared|frightened|terrified) of)",
    ),
    (F(modal="can", negated=True), f"{IS} (not|never) to|{IS} to (not|never)"),
    (F(modal="can", negated=True), "will not (put up with|tolerate|stand for)"),
    (F(modal="can", loose=(1,)), "(will|can) (put up with|tolerate|stand for|stand|bear)"),
    (F(modal="can", be=True), "can be trusted"),
    (
        F(modal="can", negated=True, be=True),
        f"can not be trusted|{IS} ((not|never) (allowed|permitted|safe)|forbidden|banned)",
    ),
    (F(modal="can", be=True), f"{IS} (allowed|permitted)"),
    (
        F(modal="can", be=True, loose=(1,)),
        f"{IS} (safe|fine|ok|okay|happy)|behaves [{SELF}]|(stays|keeps) (calm|quiet)",
    ),
    (F(modal="can", negated=True), "had better not|would rather not|do not (want|like) to"),
)


def add_phrases(grammar: Grammar) -> None:
    for features, words in _HELPERS:
        grammar.add("helper", lambda features=features, **_: features, words)
    grammar.add("helpers", fused, "{helper} [{helpers}]")
