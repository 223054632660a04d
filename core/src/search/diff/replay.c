#include "search/diff/replay.h"

#include "search/cases/simplify.h"
#include "search/space/draws.h"

/* Enough to draw, most likely, an outcome that has one chance in a thousand. */
enum { MOST_SEEDS = 5000 };

/* Equal for two versions whose chances and Random blocks take the same pins, with the same effect. */
static uint64_t key_of_draws(const TcNpc *npc) {
  uint64_t key = 0;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (tc_is_by_chance(variant)) key += tc_mix(tc_hash_of(variant->id.symbol), (uint64_t)(variant->chance * 0x1p63));
  }
  TC_EACH_BLOCK (block, npc) {
    if (!block->stops || block->pick != TC_RANDOM) continue;
    uint64_t own = tc_mix(tc_pair_key((int)tc_hash_of(block->id.symbol), (int)tc_hash_of(tc_variant_id(block))),
                          tc_mix(tc_pair_key(block->window.start, block->window.end), (uint32_t)block->every_minutes));
    TC_EACH_STOP(stop, block) key += tc_mix(own, stop->location_id.symbol->hash);
  }
  return key;
}

TcPairReplay tc_pair_replay(const TcDiffing *comparison, const TcPair *pair) {
  bool has_own_draws = key_of_draws(pair->actors[TC_OLDER]->npc) != key_of_draws(pair->actors[TC_NEWER]->npc);
  return (TcPairReplay){.comparison = comparison, .pair = pair, .has_own_draws = has_own_draws};
}

void tc_pin_pair(const TcPairReplay *replay, TcCase *run) {
  for (int side = 0; side < TC_SIDES; side++)
    tc_pin_npc(run, replay->comparison->sides[side].world->contract, replay->pair->actors[side]->npc);
}

TcRuns tc_play_pair(const TcPairReplay *replay, const TcCase *run, TcAudience audience) {
  TcSearch *search = replay->comparison->search;
  TcRuns runs;
  for (int side = 0; side < TC_SIDES; side++) {
    TcWorld *world = replay->comparison->sides[side].world;
    runs.contracts[side] = world->contract;
    runs.timelines[side] = tc_replay(search, world, replay->pair->actors[side],
                                     tc_compile_case(search, world, run, audience), run->days + 1);
  }
  return runs;
}

/* The difference from a minute on, in the scenario that the user would be given. */
static TcDifference difference_from(const TcPairReplay *replay, const TcCase *run, int minute) {
  TcRuns runs = tc_play_pair(replay, run, TC_BOTH_CONTRACTS);
  TcDifference difference = tc_find_difference(&runs, minute, run->days * TC_DAY);
  tc_arena_free(replay->comparison->search->replay_arena);
  return difference;
}

static int find_minute(void *replay, const TcCase *run, int expected) {
  TcDifference difference = difference_from(replay, run, expected);
  return difference.depth && difference.start == expected ? expected : TC_NO_MINUTE;
}

static void find_seed(TcSimplifier *simplifier) {
  TcCase run =
      tc_case_without(&simplifier->run, 1U << TC_CHOICE_CHANCE | 1U << TC_CHOICE_PICK | 1U << TC_CHOICE_NO_DRAWS);
  for (; run.seed < MOST_SEEDS; run.seed++) {
    if (find_minute(simplifier->context, &run, simplifier->minute) == TC_NO_MINUTE) continue;
    simplifier->run = run;
    return;
  }
}

void tc_give_witness(const TcPairReplay *replay, TcNpcChange *change, const TcCase *run, int minute) {
  TcSimplifier simplifier = {
      .run = *run, .minute = minute, .find_minute = find_minute, .context = (void *)replay, .npc_count = TC_SIDES};
  if (replay->has_own_draws) find_seed(&simplifier);
  tc_drop_a_day(&simplifier);
  tc_drop_pins(&simplifier, TC_CHOICE_NO_DRAWS);
  TcDifference difference = difference_from(replay, &simplifier.run, simplifier.minute);
  /* No seed gives it, and a pin decides both versions alike. */
  if (!difference.depth) return;
  change->start = difference.start;
  change->end = difference.end;
  change->scenario = tc_case_text(replay->comparison->search->arena, &simplifier.run,
                                  replay->comparison->sides[TC_NEWER].world->contract, TC_THE_USER);
}
