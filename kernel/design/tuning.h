/* The numbers that steer the search for a pattern round given words.
 *
 * "Measured" ones were set by how often, and how soon, trial themes filled. The rest were chosen by
 * looking at patterns. Costs are in units of the annealer's heat.
 */
#ifndef XW_DESIGN_TUNING_H
#define XW_DESIGN_TUNING_H

/* ---- Annealing ---- */

/* Breaking a rule once, or leaving an entry with no word. */
#define BREACH 12.f
/* For each place that a pinned entry's number is out. */
#define MISNUMBERING 5.f
/* A cube keeps its style by changing as little as it can, and by having few entries of three. */
#define CHANGE_COST 1.5f
#define THREE_COST .25f
/* An American grid should have few blocks, and none that makes no new entry. */
#define BLOCK_COST 1.2f
#define ENTRY_WORTH .75f
/* From this part on, blocks round an American theme may clump, at this cost for each square of
 * four. */
#define PARTS_BEFORE_CLUMPING 10
#define CLUMP_COST 1.5f
/* The most that one move is supposed to do for the room. A move that costs more is not weighed. */
#define MOST_RELIEF 14.f
/* Measured. Moves for each square that may change, at first and when mending a stuck pattern. */
#define STEPS_PER_SQUARE 300
#define CUBE_STEPS_PER_SQUARE 40
#define MENDING_STEPS_SHARE .12f
#define MOST_STEPS 270000
/* Heats at the start and the end. A lattice must stay cool enough to remain one. */
#define OPEN_HEAT 7.f
#define OPEN_CHILL .8f
#define LATTICE_HEAT 3.f
#define LATTICE_CHILL 1.2f
#define SKETCHING_HEAT 6.f
#define CUBE_HEAT .9f
#define CUBE_CHILL .15f
#define MENDING_HEAT 3.f
/* In a cube bigger than this, only squares within so many steps of a given letter may change. */
#define BIG_VOLUME 1000
#define REACH_OF_A_LETTER 3

/* ---- Room: all measured. It is in natural logarithms of fills. ---- */

/* A region is this many squares a side. Its squares should average so much room, with some to
 * spare, and a shortfall is squared and weighted. */
#define FLAT_REGION 5
#define CUBE_REGION 3
#define FLAT_ROOM .4f
#define CUBE_ROOM .45f
#define SPARE_ROOM 2.f
#define FLAT_SHORTFALL_COST .006f
#define CUBE_SHORTFALL_COST .01f
/* An entry with under e to this power of words is weak, however roomy its region. */
#define FEW_WORDS_LOG 3.5f
#define FEW_WORDS_COST .5f
/* Room taken from the squares of the entry that failed most, and from others in proportion. */
#define STRESS .5f

/* ---- Parts ---- */

/* The words are laid in this many times, and the way that disturbs the pattern least is kept. An
 * American grid has no pattern yet, and is better served by variety. */
#define LAYINGS 24
#define AMERICAN_LAYINGS 3
/* A British sketch pays this for each entry that it lacks of half as many again as the words need.
 */
#define SCARCITY_COST 4.f
/* How many sketches one part tries its words in. */
#define SKETCHES 20
/* What a word's crossings may cost in the first sketch, and at most. A dead one costs 10. */
#define FIRST_TOLERANCE 2.5f
#define LAST_TOLERANCE 8.f

#define BEGINNERS_PARTS 4
/* So many parts insist on banked words. A grid that was asked to be dense seldom fills from them,
 * but a theme is worth waiting for. */
#define CHOOSY_PARTS 12
#define CHOOSY_PARTS_IF_DENSE 2
#define CHOOSY_PARTS_FOR_WISHES 160
/* After those, so many parts take any fill. */
#define LENIENT_PARTS 16
/* Measured. Work that a pattern's search gets, and how often a stuck pattern is mended. */
#define WORK_PER_ENTRY (XW_SECOND / 500)
#define MENDINGS 3
/* Powers of ten of fills for each entry, above which a cube's search seldom takes many seconds. */
#define WORKABLE .2

#endif
