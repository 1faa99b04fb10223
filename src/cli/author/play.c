/* `lamplight play`: a game on standard input and output. Each line goes through a site, as it would
 * on a server, so what works here works there. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "cli/cli.h"
#include "cli/terminal.h"
#include "cli/terminal_prose.h"
#include "site/play/play.h"
#include "store/sql/disk.h"
#include "web/pages/api_turn.h"

static const char slug[] = "game";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

struct console_play {
    struct play_options options;
    bool json, prompting;
    struct site *site;
    const char *play;
    uint64_t status_shown; /* the hash of the last status line */

    /* The current turn. `line` is large enough that an overlong line is still overlong after its
     * byte-order mark and CR are removed, so the site refuses it. */
    struct arena *arena;
    char line[LIMIT_COMMAND_BYTES + sizeof byte_order_mark + 1];
    size_t length;
    struct turn_result result;
};

/* Reads to the end of the line, however long, but keeps only what fits. */
static bool read_line(struct console_play *it)
{
    size_t mark = strlen(byte_order_mark);
    int c = 0;

    if (it->prompting)
        fputs("> ", stdout);
    fflush(stdout);
    it->length = 0;
    while ((c = getchar()) != EOF && c != '\n')
        if (it->length < sizeof it->line)
            it->line[it->length++] = (char)c;
    if (c == EOF && !it->length)
        return false;

    if (it->length && it->line[it->length - 1] == '\r')
        it->length--;
    if (it->length >= mark && memcmp(it->line, byte_order_mark, mark) == 0) {
        it->length -= mark;
        memmove(it->line, it->line + mark, it->length);
    }
    return true;
}

/* A story's own status line is printed when it changes. */
static void show_status(struct console_play *it, int width)
{
    const struct view *view = &it->result.view;

    if (!view->status && !view->status_right)
        return;

    const char *line = terminal_status(it->arena, view->status ? view->status : view->room.name,
                                       view->status_right ? view->status_right : "", width);
    if (text_hash(line) != it->status_shown)
        printf("%s\n\n", line);
    it->status_shown = text_hash(line);
}

static void show(struct console_play *it)
{
    const struct turn *turn = &it->result.turn;

    if (it->json) {
        struct buffer out = {.arena = it->arena};
        api_write_turn(&out, &it->result, "");
        puts(text_trim(it->arena, buffer_text(&out)));
    } else {
        int width = terminal_width();
        EACH (line, &turn->trace)
            printf("why: %s\n", *line);
        fputs(it->prompting ? "\n" : "", stdout);
        if (width)
            terminal_print_prose(it->arena, &turn->reply, width - 1, it->prompting);
        else
            fputs(spans_text(it->arena, &turn->reply), stdout);
        fputs("\n\n", stdout);
        show_status(it, width ? width - 1 : 0);
    }
    if (turn->fault) {
        fflush(stdout);
        fprintf(stderr, "%s\n", turn->fault);
    }
}

/* Writes to the first name that is free: transcript.txt, transcript-2.txt and so on. Sets
 * *detail to the file's path, or to the reason for failing. */
static bool write_transcript(struct arena *arena, const char *text, const char **detail)
{
    const char *name = "transcript.txt";
    char whole[PATH_MAX];

    for (int number = 2; !disk_create(name, text, strlen(text)); number++) {
        if (errno != EEXIST) {
            *detail = strerror(errno);
            return false;
        }
        name = text_format(arena, "transcript-%d.txt", number);
    }

    bool printable = realpath(name, whole) && !whole[utf8_valid_prefix(whole, strlen(whole))];
    *detail = printable ? text_copy(arena, whole) : name;
    return true;
}

static void send_line(void *context)
{
    struct console_play *it = context;

    play_turn(it->site, it->arena, it->play, PLAY_ANY_STEP, it->line, it->length, it->options,
              &it->result);
}

/* A line that the site would not take is answered like any other that was not understood. */
static void answer_bad_line(struct console_play *it, const char *complaint)
{
    struct arena *arena = it->arena;
    struct turn turn = {.outcome = OUTCOME_NOT_UNDERSTOOD, .reason = REASON_SYNTAX, .echo = ""};
    const char *text = text_format(arena, "%s.", utf8_capitalise(arena, complaint));

    PUSH(arena, &turn.reply, (struct span){.kind = SPAN_ASIDE, .text = ""});
    PUSH(arena, &turn.reply, (struct span){.kind = SPAN_TEXT, .text = text});
    play_latest(it->site, arena, it->play, &it->result);
    it->result.turn = turn;
}

static void play_lines(struct console_play *it)
{
    struct fault fault;

    show(it);
    while (read_line(it) && !ferror(stdout)) {
        arena_reset(it->arena);
        if (!site_catch(it->site, send_line, it, &fault)) {
            if (fault.kind != FAULT_INPUT && fault.kind != FAULT_TOO_LARGE)
                fault_reraise(&fault);
            answer_bad_line(it, fault.message);
        }
        show(it);
    }
    if (it->prompting)
        putchar('\n');
}

static enum status run(struct call *call)
{
    struct console_play it = {.arena = &call->scratch};
    struct package package;
    int64_t seed = 0;
    int64_t roll = 0;

    it.json = cli_option(call, "--json");
    it.prompting = !it.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    it.options.seeded = cli_number(call, "--seed", 0, INT64_MAX, &seed);
    it.options.seed = (uint64_t)seed;
    it.options.turn.rigged = cli_number(call, "--roll", 0, 100, &roll);
    it.options.turn.roll = (int)roll;
    it.options.write_transcript = it.json ? NULL : write_transcript;
    it.options.without_pages = true;
    it.options.turn.debug = cli_option(call, "--debug");
    if (!cli_load_game(call->arena, call->operands.items[0], &package))
        return STATUS_FAULT;

    call->scratch.limit = LIMIT_REQUEST_MEMORY;
    it.site = call->site = site_open_scratch();
    site_publish(it.site, call->arena, slug, &package);
    play_start(it.site, call->arena, slug, it.options, &it.result);
    it.play = it.result.play;
    play_lines(&it);
    return STATUS_OK;
}

const struct subcommand cli_play = {
    .name = "play",
    .operands = "GAME",
    .least = 1,
    .most = 1,
    .summary = "Play a game, a line at a time from standard input.",
    .details = "End the input (Ctrl-D at a terminal) to stop. Saves last until then. A fault in\n"
               "the story's code is reported on standard error, and play goes on.\n"
               "TRANSCRIPT writes a new file in the current folder, except with --json.",
    .options =
        (const struct cli_option[]){
            {"--json", NULL, "Print one Turn a line: the opening, then one for each line read.",
             false},
            {"--seed", "N", "Seed the dice, so that the same lines give the same play.", false},
            {"--roll", "N", "Make every chance(p) true exactly when N < p.", false},
            {"--debug", NULL,
             "Run a line that starts with ; as a fragment, and say why people act.", false},
            {0},
        },
    .run = run,
};
