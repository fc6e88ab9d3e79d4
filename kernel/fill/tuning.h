/* Every number that steers the filler, and why it is there.
 *
 * "Tuned" ones were set together, by timing the benchmark's wall grids. "Measured" ones were set by
 * the benchmark that is named. The rest were chosen by judgement, and have not been measured.
 *
 * The sums added to `work` elsewhere are not tuning: they say about how many nanoseconds a step
 * takes.
 */
#ifndef XW_TUNING_H
#define XW_TUNING_H

/* ---- Sizes of grid ---- */

/* Tuned. Beyond this a search stays in one neighbourhood, and repairs instead of restarting. */
#define BIG_GRID 150
/* Clashes grow with the square of the entries, so beyond this a flaw only costs merit. */
#define HUGE_GRID 400

/* ---- Propagation: all tuned ---- */

/* An entry with more words than this sleeps through a slight loss of letters. */
#define SLEEPS_ABOVE 300
/* An entry with no more than this is told which words are already in the grid. */
#define FEW_WORDS 32
/* A list beats a bitset up to this many words, and this many more for each vector of the bitset. */
#define LIST_WORDS 64
#define LIST_WORDS_PER_VECTOR 12

/* ---- Choosing a square: all tuned. Slack is in bits, and the least goes first. ---- */

/* Looking further costs more than it finds. */
#define ENTRIES_CONSIDERED 32
/* How many bits looser than the tightest an entry may be, and still be looked at. Beliefs can tell
 * good squares apart over a wide range, but a big grid must be filled from one front. */
#define NEAR_BITS 2
#define NEAR_BITS_BELIEVING 8
#define NEAR_BITS_BELIEVING_BIG 1
/* Without beliefs: fewer letters make fewer branches. */
#define LETTERS_WEIGHT .5f
/* With them: trouble spots and well-crossed squares go first, but above all a clear favourite. */
#define FAILURES_WEIGHT 1.8f
#define DEGREE_WEIGHT .75f
#define DOUBT_WEIGHT 8
/* Breaks ties, so that a restart goes another way. */
#define SLACK_NOISE .3f

/* ---- Ordering its letters ---- */

/* Tuned. A glance weighs this many of an entry's words, and a belief this many. */
#define GLANCE_SAMPLE 200
#define BELIEF_SAMPLE 40000
/* Tuned. Messages staler than this are worked out again before they order a square's letters. */
#define STALE_FOR_ORDERING .04f
/* Tuned. Noise on a letter's log-odds. A glance knows less, so it leaves more to chance. */
#define GLANCE_NOISE 1.f
#define BELIEF_NOISE .4f
/* The first few choices get more, or every seed would begin alike. */
#define OPENING_DEPTH 2
#define OPENING_NOISE_FACTOR 4
/* Measured by `puzzles`: twenty 5-cubes hold about 290 words without whimsy, and 450 with it. It
 * fades by the second number at each restart, so a tight grid is soon searched in earnest. */
#define WHIMSY 2.f
#define SOBERING .25f

/* ---- Beliefs: all tuned ---- */

/* The staleness at which an entry is refreshed. It grows with each recent failure, up to a limit,
 * because among dead ends being quick matters more than being well informed. */
#define TOLERANCE .3f
#define TOLERANCE_PER_FAILURE .25f
#define MOST_TOLERATED_FAILURES 10
/* An entry of this many words costs twice as much to refresh, so it waits twice as long. */
#define WORDS_THAT_DOUBLE_TOLERANCE 600
/* The new message's share, against the old one's. A sample misses rare letters, so it gets less. */
#define TRUST .96f
#define TRUST_IN_A_SAMPLE .8f
/* Sweeps before a hunt, which stop early once the mean staleness is this low. */
#define ROOT_SWEEPS 6
#define CALM .002f

/* ---- Hunting: all tuned ---- */

/* Most grids fill by glances. Beliefs are paid for only after this much work for each entry. */
#define GLANCING_WORK_PER_ENTRY 60000
/* Failures allowed with no progress, times a Luby number that moves on every few attempts. */
#define GLANCING_FAILURES 30
#define BELIEVING_FAILURES 80
#define ATTEMPTS_PER_LUBY_STEP 3
/* What is left of an entry's failures after a restart. */
#define FAILURE_FADING .7f
/* When later ambitions will see to the style, the first gets this fraction of its work, which ends
 * it before beliefs are paid for. */
#define BRIEF_FIRST_AMBITION 20
/* A repair frees this many entries, and about a third more after each setback. */
#define REPAIR_SIZE 6
#define REPAIR_GROWTH .3f

/* ---- Taste ---- */

/* At a pull of 1, a word this many points better is e times as likely. */
#define POINTS_PER_PULL 25
/* No word is ever quite out of the running. This is a natural logarithm. */
#define LEAST_WEIGHT (-16.f)
#define PREFERRED_WEIGHT 30
/* A banked word that scores this is good enough. Up to so many points more are welcome, at a
 * fraction of the usual pull, which leaves the fills their variety. */
#define ENOUGH_SCORE 70
#define WELCOME_POINTS 20
#define WELCOME_PULL .25f
/* Two words under this score should not cross. */
#define RARE_BELOW 50
/* About what newspapers print. */
#define ENTRIES_PER_PLURAL 5
#define ENTRIES_PER_NAME 7
#define ENTRIES_PER_SHORT_FORM 26
/* Merit is in points of score. A word this far under the top loses twice its gap. */
#define GAP_THAT_COSTS_DOUBLE 50
/* A fault costs about as much as a rare word, and a flaw as much as an unbanked one. */
#define FAULT_COST 45
#define FLAW_COST 150
#define UNSUITED_COST 60
/* More than any other words could make up for. */
#define PREFERRED_MERIT 2000

/* ---- Improving ---- */

/* A floor is tried if the estimate's natural logarithm is at least this much for each entry. The
 * first fill risks more, because keeping to the bank matters more than a few points. */
#define PROMISING .17f
#define PROMISING_FOR_FIRST_FILL .08f
/* Shares of the work that is left: for a floor below the top, for the top one, and for beating the
 * best at a floor that has filled. The last pulls less, since its words are good already. */
#define FLOOR_SHARE .333f
#define TOP_FLOOR_SHARE .9f
#define RIVAL_SHARE .42f
#define RIVAL_PULL .8f
/* Measured by `quality`. Each seed re-rolls without one word in 2 to this power, which costs a
 * 7-cube about half a point. A hunt for a perfect fill does so a few times, then takes them all. */
#define RESTING_HALVINGS 3
#define MOST_RESTS 4
#define RESTED_WORK_PER_ENTRY 2500000
/* A pocket is small, so it can afford a stronger pull. */
#define POLISH_PULL 1.5f
#define POLISH_FAILURES 80
/* Pockets start at these sizes, and change by this share as each is searched to its end or not. */
#define MENDING_POCKET 3
#define PLACING_POCKET 6
#define POCKET_STEP .03f
/* In choosing what to mend, an entry in a fault counts as this many points weaker. */
#define FAULTY_WEAKNESS 30
/* One pocket in so many may move a preferred word, in case it is what blocks the others. */
#define POCKETS_PER_UPHEAVAL 8

/* ---- Budgets, in seconds' worth of work ---- */

/* One part's patience for a first fill, which grows with the grid. */
#define LEAST_PATIENCE 2.
#define ENTRIES_PER_PATIENT_SECOND 200.
/* Its effort on improving that fill: about as long as a setter likes to wait. A big grid gets
 * less, because its work runs slower than it counts, and cluing it takes time too. */
#define EFFORT .8
/* A time limit is split into a few parts, none of them very long. */
#define PARTS_IN_A_TIME_LIMIT 3.
#define LONGEST_EFFORT 20.
/* Patience has doubled by this part, so that a proof that there is no fill is reached in the end.
 */
#define PARTS_THAT_DOUBLE_PATIENCE 8.

/* ---- Estimates ---- */

/* Words weighed in each entry, and seconds' worth of work for each 120 entries. */
#define CAREFUL_SAMPLE 30000
#define CAREFUL_SECONDS .2
#define QUICK_SAMPLE 1500
#define QUICK_SECONDS .02
#define MOST_SWEEPS 60
/* Measured by `calibration`: no grid estimated at under a tenth of a fill had one. */
#define LOG10_OF_NONE (-1.)
/* A search is easy when each entry has about a factor of two to spare. */
#define LOG10_SPARE_PER_ENTRY .3
/* In ranking candidates, this many points of score count as a factor of e in belief. */
#define CANDIDATE_POINTS 8

#endif
