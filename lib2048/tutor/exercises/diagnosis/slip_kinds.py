"""Each kind of slip: the change that would mend it, its name, and what to say."""

from lib2048.language import sentence
from lib2048.tutor.exercises.diagnosis import mutations as changes
from lib2048.tutor.exercises.diagnosis.traps import NO_CHOICES

SLIPS = [
    (
        changes.before_its_loop,
        "reset-in-loop",
        sentence(
            "Line {line}, {code}, is inside a loop, so each turn starts afresh and "
            "what the turns before had gathered is lost."
        ),
    ),
    (
        changes.inside_the_next_loop,
        "not-reset-in-loop",
        sentence(
            "Line {line}, {code}, runs only once, so each turn of the loop below it "
            "starts with what the last turn left."
        ),
    ),
    (
        changes.adding_up,
        "replaces-the-total",
        sentence(
            "Line {line}, {code}, replaces the old value at each turn, so only the "
            "last counts. Add to it instead."
        ),
    ),
    (
        changes.not_identity,
        "compares-with-is",
        sentence(
            "In line {line}, {code} asks whether two things are one and the same. "
            "Equal values need not be: compare them with ==."
        ),
    ),
    (
        changes.like_with_like,
        "list-is-not-tuple",
        sentence(
            "In line {line}, {code} compares lists with tuples, and those are never "
            "equal, even with the same numbers in them."
        ),
    ),
    (changes.spelled_out, "half-a-comparison", NO_CHOICES),
    (
        changes.as_it_was_given,
        "overwrites-argument",
        sentence(
            "By line {line}, {code} no longer holds what you were given, since you "
            "have assigned to it. Use a new name there."
        ),
    ),
    (
        changes.over_the_indexes,
        "items-for-indexes",
        sentence(
            "Line {line}, {code}, gives the items themselves, and you use them as "
            "indexes. For those, loop over a range."
        ),
    ),
    (
        changes.if_for_elif,
        "else-of-one-if",
        sentence(
            "The else of line {line} belongs to that one if alone, so it also runs "
            "after the ifs above it. Join them with elif."
        ),
    ),
    (
        changes.with_a_star,
        "missing-star",
        sentence(
            "In line {line}, {code} gets the board as one argument. It needs each row "
            "as an argument of its own, which is what a star does."
        ),
    ),
    (
        changes.flag_lowered,
        "flag-never-reset",
        sentence(
            "Once it is set, the flag that line {line} tests stays set for good. It "
            "must be put back when it has done its work."
        ),
    ),
    (
        changes.calling_itself,
        "calls-another",
        sentence(
            "In line {line}, {code} hands the rest of the work to another function, "
            "with other rules. Yours should call itself."
        ),
    ),
    (
        changes.reading_the_old,
        "overwrites-too-early",
        sentence(
            "Line {line}, {code}, reads from the board that it is writing to, and "
            "some of those cells have already been overwritten."
        ),
    ),
    (
        changes.replacing,
        "inserts-for-replacing",
        sentence(
            "In line {line}, {code} adds an item and pushes the others along. To "
            "replace one, assign to it."
        ),
    ),
    (
        changes.narrower_test,
        "gaps-are-equal",
        sentence(
            "In line {line}, {code} is also true of two empty cells, which are no pair."
        ),
    ),
    (
        changes.with_brackets,
        "missing-brackets",
        sentence(
            "In line {line}, Python doesn't group {code} as you mean it. It needs "
            "brackets."
        ),
    ),
    (
        changes.with_a_comma,
        "missing-comma",
        sentence(
            "In line {line}, {code} should be one item of a tuple. Brackets alone "
            "don't make a tuple: it needs a comma, as in (x,)."
        ),
    ),
    (
        changes.as_one_item,
        "joins-for-appending",
        sentence(
            "Line {line}, {code}, adds the items one by one, where they should go in "
            "together, as one row."
        ),
    ),
    (
        changes.range_moved,
        "wrong-range",
        sentence(
            "In line {line}, {code} doesn't give the numbers that you need. Look at "
            "the first and the last of them."
        ),
    ),
    (
        changes.one_turn_more,
        "never-looks",
        sentence(
            "The loop in line {line} stops one short, so something in the last row or "
            "column is never looked at."
        ),
    ),
    (
        changes.other_joint,
        "and-for-or",
        sentence(
            "In line {line}, {code} mixes up “and” with “or”. Must both sides hold, "
            "or is one enough?"
        ),
    ),
    (
        changes.elif_for_if,
        "elif-for-if",
        sentence(
            "When the test in line {line} holds, the elif below it is never tried, "
            "though both may apply."
        ),
    ),
    (
        changes.stopping,
        "goes-on-too-long",
        sentence(
            "Once the test in line {line} has held, the work is done, but your loop "
            "goes on."
        ),
    ),
    (
        changes.repeating,
        "if-for-while",
        sentence(
            "Line {line}, {code}, mixes up “if”, which runs once, and “while”, which "
            "goes on."
        ),
    ),
    (
        changes.opposite,
        "opposite",
        sentence("In line {line}, {code} is the wrong way round."),
    ),
    (
        changes.left_out,
        "one-step-too-many",
        sentence("In line {line}, {code} does something that shouldn't be done there."),
    ),
    (
        changes.other_comparison,
        "wrong-comparison",
        sentence(
            "In line {line}, {code} is the wrong comparison. Try it on the values at "
            "the edge."
        ),
    ),
    (
        changes.one_statement_later,
        "too-early",
        sentence(
            "Line {line}, {code}, comes too early: the line after it has to run first."
        ),
    ),
    (
        changes.other_order,
        "wrong-order",
        sentence("In line {line}, the parts of {code} are in the wrong order."),
    ),
    (
        changes.other_word,
        "wrong-word",
        sentence("In line {line}, {code} is the wrong word for that place."),
    ),
    (
        changes.given_left,
        "always-left",
        sentence("In line {line}, {code} moves left, since that is the default."),
    ),
    (
        changes.other_name,
        "wrong-name",
        sentence(
            "In line {line}, {code} is the wrong name: another one holds what you "
            "need there."
        ),
    ),
    (
        changes.index_moved,
        "wrong-index",
        sentence(
            "In line {line}, {code} doesn't pick the items that you mean. Look at its "
            "square brackets."
        ),
    ),
    (
        changes.everywhere,
        "off-by-one",
        sentence(
            "In line {line}, and again below, {code} doesn't reach the items that you "
            "mean."
        ),
    ),
    (
        changes.other_number,
        "off-by-one",
        sentence("In line {line}, a number in {code} is off by one."),
    ),
    (
        changes.other_indentation,
        "wrong-indentation",
        sentence(
            "Line {line}, {code}, is at the wrong depth, so it doesn't run when it "
            "should. Look at its indentation."
        ),
    ),
    (
        changes.other_operation,
        "wrong-operation",
        sentence("In line {line}, {code} does the wrong arithmetic."),
    ),
]
# These explain so much that they may be named while another mistake remains.
TELLING = (
    changes.before_its_loop,
    changes.inside_the_next_loop,
    changes.adding_up,
    changes.not_identity,
    changes.like_with_like,
    changes.with_a_star,
    changes.flag_lowered,
    changes.with_brackets,
    changes.over_the_indexes,
)
