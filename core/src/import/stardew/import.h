/* Imports a Stardew Valley mod: its files go in, and a contract and the mod's issues come out. There are five stages,
 * which share one SdvMod (mod.h):
 *
 *   Read    game_assets.h, read_packs.h and loose_files.h turn files into each NPC's entries (npc.h). Tokens and When
 *           conditions are expanded for every state of the game (expansions.h), and each script is parsed (script.h).
 *   Play    variants.h picks and plays keys as the game does (keys.h, day.h), until every state has a variant.
 *   Lint    lint.h runs the checks that compare one part of the mod with the rest.
 *   Walk    walking/walk_days.h takes each day across the maps, times it, and reports where it cannot go.
 *   Write   contract.h writes the variants, with their conditions as flags (flags.h). */
#ifndef TC_STARDEW_IMPORT_H
#define TC_STARDEW_IMPORT_H

#include "json/result.h"

/* Reports the issues, and writes the result's fields if any schedule was found. */
void tc_sdv_import(TcCall *call, const TcStardewFiles *given);

#endif
