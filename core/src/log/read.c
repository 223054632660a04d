#include "log/read.h"

#include "log/lines.h"
#include "log/row.h"

/* One mistake in a game's logging shows in every row. */
enum { MOST_FAULTY_ROWS = 100, MOST_ROWS = 5000000 };

static bool has_column(const int *columns, TcRowKey first, TcRowKey last) {
  for (TcRowKey key = first; key <= last; key++)
    if (columns[key]) return true;
  return false;
}

/* A column that is missing is reported at the header, and not for each row. */
static bool check_headers(TcRowReader *rows, TcLogLines *lines) {
  int columns[TC_ROW_KEY_COUNT] = {0};
  TC_JSON_EACH (header, &lines->headers) {
    int key = tc_log_column(&rows->columns, header.string)->key;
    if (key != TC_NONE) columns[key] = (int)(header.at - lines->headers.at);
  }
  static const struct {
    const char *name;
    TcRowKey first, last;
  } needed[] = {{"day", TC_ROW_DAY, TC_ROW_DAY},
                {"time", TC_ROW_TIME, TC_ROW_HOURS},
                {"locationId", TC_ROW_LOCATION, TC_ROW_STATE}};
  bool has_all = true;
  for (int i = 0; i < TC_COUNT(needed); i++) {
    if (has_column(columns, needed[i].first, needed[i].last)) continue;
    has_all = false;
    TcGuess guess = {.word = needed[i].name};
    TC_JSON_EACH (header, &lines->headers) tc_guess_consider(&guess, header.string);
    tc_report(rows->issues, TC_MISSING_FIELD, lines->headers.at, NULL, "The log has no column \"%s\".%s",
              needed[i].name,
              guess.best ? tc_arena_format(rows->reader.scratch, " Is %s meant to be it?", TC_QUOTE(guess.best)) : "");
  }
  lines->needed_cells =
      tc_max(tc_max(columns[TC_ROW_DAY], columns[TC_ROW_TIME]), tc_max(columns[TC_ROW_NPC], columns[TC_ROW_LOCATION]));
  return has_all;
}

/* A list that is full already, and so only counts. */
static TcIssues muted_copy(const TcIssues *issues) {
  return (TcIssues){.arena = issues->arena,
                    .sources = issues->sources,
                    .list = {.count = TC_MAX_SUGGESTIONS + 1},
                    .counts = {TC_MAX_LISTED_ISSUES, TC_MAX_LISTED_ISSUES}};
}

/* A cell that holds JSON is parsed in a child arena, which a rewind would leave dangling. */
static void empty(TcArena *scratch) {
  if (scratch->first_child)
    tc_arena_free(scratch);
  else
    tc_arena_rewind(scratch, (TcArenaMark){0});
}

static bool read_rows(TcRowReader *rows, TcLogLines *lines) {
  TcArena *scratch = rows->reader.scratch;
  TcIssues muted = muted_copy(rows->issues);
  TcSourceOffset first_unlisted = 0;
  int faulty_rows = 0;
  for (bool has_row = true; has_row; empty(scratch)) {
    TcIssues *faults = rows->reader.issues = faulty_rows < MOST_FAULTY_ROWS ? rows->issues : &muted;
    int errors = faults->counts[TC_ERROR];
    TcJson row = {0};
    has_row = tc_next_row(lines, faults, scratch, &row);
    if (!has_row || row.type == TC_JSON_NULL) continue;
    if (rows->log->row_count++ == MOST_ROWS) {
      tc_report(rows->issues, TC_LIMIT_EXCEEDED, row.at ? row.at : rows->log->at, NULL,
                "The log has more than the limit of 5,000,000 rows. Split it into several.");
      return false;
    }
    if (row.type != TC_JSON_ABSENT) tc_read_log_row(rows, &row, lines->line);
    if (faults->counts[TC_ERROR] > errors && faulty_rows++ == MOST_FAULTY_ROWS) first_unlisted = muted.overflow.span.at;
  }
  rows->reader.issues = rows->issues;
  if (first_unlisted)
    tc_report(rows->issues, TC_INVALID_VALUE, first_unlisted, NULL,
              "From here on, %d more of the log's rows cannot be read. Only the first %d such rows are listed.",
              faulty_rows - MOST_FAULTY_ROWS, MOST_FAULTY_ROWS);
  return !lines->has_failed;
}

bool tc_read_log(TcLog *log, const TcReader *reader, TcInput input) {
  TcIssues *issues = reader->issues;
  int errors = issues->counts[TC_ERROR];
  TcLogLines lines;
  if (!tc_open_log(&lines, issues, input)) return false;
  *log = (TcLog){.at = lines.source->base,
                 .sightings = TC_NEW(reader->arena, TcSightingRows, reader->contract->npcs.count)};
  TcRowReader rows = {.reader = *reader,
                      .log = log,
                      .issues = issues,
                      .columns = {.index_by_key = {.arena = reader->arena}},
                      .is_table = lines.is_table,
                      .unknown_ids = {.arena = reader->arena}};
  if ((lines.headers.at && !check_headers(&rows, &lines)) || !read_rows(&rows, &lines)) return false;
  if (!log->sighting_count && issues->counts[TC_ERROR] == errors)
    tc_report(issues, TC_LOG_EMPTY, log->at, NULL,
              "The log has no %s, so nothing was checked. A sighting is a row with \"day\", \"time\", \"npcId\" and "
              "\"locationId\".",
              log->row_count ? "sightings" : "rows");
  return log->sighting_count > 0;
}
