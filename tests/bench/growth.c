/* Grows each thing that an author can multiply, and measures what that does to a build, to the
 * costliest turn and to the costliest page. Requests go through web_handle(), and are measured in
 * processor time, as multiples of an ordinary turn of A Word with the Bees. "Cold" is the costliest
 * request when each has a new worker, as under plain CGI.
 *
 * The exponent, after ^, is that of the growth from a quarter of the size to all of it: 0 for a
 * cost that is constant, 1 for linear and 2 for quadratic. Then the story is grown to four times
 * the size, where it should be refused, or else be kept in bounds by fuel.
 *
 *     tests/bench/growth FOLDER [NAME]
 *
 * With a name, only that is grown, and every request is listed. */
#include <math.h>
#include <stdio.h>

#include "compiler/lint/lint.h"
#include "grown_story.h"
#include "site/play/site.h"
#include "timing.h"

enum { MOST_REQUESTS = 200, ROUNDS = 3 };

struct cost {
    double time;
    const char *label;
};

struct costs {
    double build;
    struct cost turn, page, cold;
    int faults;
};

static struct arena scratch;
static const char *folder;
static bool listing, cold;

/* The least time that each request of a tour has taken in any round. */
static struct cost requests[MOST_REQUESTS];
static int request_count;

static double processor_time(void)
{
    struct timespec time;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static struct response send_timed(struct visitor *visitor, const struct request *request,
                                  const char *label)
{
    if (cold) {
        web_close(&visitor->web);
        visitor->web = (struct web){0};
    }

    double began = processor_time();
    struct response response = web_handle(&visitor->web, request);
    double time = processor_time() - began;
    struct cost *least = &requests[request_count++];

    if (!least->label || time < least->time)
        *least = (struct cost){time, label};
    if (listing && cold) {
        const char *text = *label == '/' ? NULL : strstr(response.body, "\"text\":");
        printf("    %-32s %7.0f us cold, %7zu bytes %.90s\n", label, time, response.size,
               text ? text : "");
    }
    return response;
}

/* Returns the time that the build took, or 0 if the story is refused. */
static double publish(const char *slug, struct source_files files)
{
    struct diagnostics diagnostics = {.hook.review = lint_story};
    struct package package = {0};
    double began = processor_time();

    if (!compile_files(&scratch, &files, &package, &diagnostics)) {
        EACH (each, &diagnostics)
            if (!each->warning && listing)
                printf("    %s\n", each->message);
        return 0;
    }

    double time = processor_time() - began;
    struct site *site = site_open(folder, true);
    site_publish(site, &scratch, slug, &package);
    site_close(site);
    return time;
}

static double ordinary_turn(void)
{
    static const char *const walk[] = {
        "examine quill", "east",       "examine regulations", "west", "south", "take blackberries",
        "west",          "take bench", "inventory",           "east", "south", "look",
    };
    struct visitor visitor = {&scratch, folder, .send = send_timed};
    double times[COUNT_OF(walk)];

    memset(requests, 0, sizeof requests);
    for (int round = 0; round < ROUNDS; round++) {
        request_count = 0;
        visitor_start(&visitor, "bees");
        for (int i = 0; i < COUNT_OF(walk); i++)
            visitor_play(&visitor, walk[i]);
    }
    web_close(&visitor.web);
    for (int i = 0; i < COUNT_OF(walk); i++)
        times[i] = requests[i + 1].time;
    return timing_median(times, COUNT_OF(walk));
}

static void keep_worst(struct cost *worst, struct cost cost)
{
    *worst = cost.time > worst->time ? cost : *worst;
}

static int tour(const char *slug, const struct growth *growth, int rounds)
{
    struct visitor visitor = {&scratch, folder, .send = send_timed};

    memset(requests, 0, sizeof requests);
    for (int round = 0; round < rounds; round++) {
        request_count = visitor.faults = 0;
        visitor_tour(&visitor, slug, growth);
    }
    web_close(&visitor.web);
    return visitor.faults;
}

static struct costs measure(const struct growth *growth, int size)
{
    const char *slug = text_format(&scratch, "grown-%d-%d", (int)(growth - growths), size);
    struct costs costs = {.build = publish(slug, grown_story(&scratch, growth, size))};

    if (!costs.build)
        return costs;
    costs.faults = tour(slug, growth, 2);
    for (int i = 0; i < request_count; i++)
        keep_worst(*requests[i].label == '/' ? &costs.page : &costs.turn, requests[i]);
    if (size != growth->size)
        return costs;
    cold = true;
    tour(slug, growth, 1);
    cold = false;
    for (int i = 0; i < request_count; i++)
        keep_worst(&costs.cold, requests[i]);
    return costs;
}

static double exponent(double smaller, double larger)
{
    return fmax(0, log2(larger / smaller) / 2);
}

/* Returns the cost of the costliest warm request, in ordinary turns. */
static double report(const struct growth *growth)
{
    struct costs small = measure(growth, growth->size / 4);
    struct costs large = measure(growth, growth->size);
    struct costs beyond = measure(growth, growth->size * 4);
    double unit = ordinary_turn();
    double worst = fmax(beyond.turn.time, beyond.page.time) / unit;

    printf("  %-24s %5d", growth->name, growth->size);
    if (!large.build) {
        printf("  refused when built\n");
        return 0;
    }
    printf(" %4.0f ms ^%.1f %3.0fx ^%.1f %3.0fx ^%.1f %4.0fx %6d", large.build / 1000,
           exponent(small.build, large.build), large.turn.time / unit,
           exponent(small.turn.time, large.turn.time), large.page.time / unit,
           exponent(small.page.time, large.page.time), large.cold.time / unit, large.faults);
    if (beyond.build)
        printf(" %5.0f ms ^%.1f %3.0fx %6d\n", beyond.build / 1000,
               exponent(large.build, beyond.build), worst, beyond.faults);
    else
        printf("   refused when built\n");
    return fmax(worst, fmax(large.turn.time, large.page.time) / unit);
}

int main(int argc, char **argv)
{
    static struct arena permanent;
    double worst = 0;

    if (argc != 2 && argc != 3) {
        fputs("Usage: growth FOLDER [NAME]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    folder = text_format(&permanent, "%s/growth", argv[1]);
    listing = argc == 3;
    publish("bees", story_embedded_files(&scratch, "games/bees"));
    printf("%101s\n  %-24s %5s %12s %9s %9s %5s %6s %13s %4s %6s\n", "At four times that size",
           "What grows", "To", "Build", "Turn", "Page", "Cold", "Faults", "Build", "Any", "Faults");
    for (int i = 0; i < growth_count; i++) {
        if (!listing || text_equal(argv[2], growths[i].name))
            worst = fmax(worst, report(&growths[i]));
        arena_reset(&scratch);
    }
    printf("The costliest of these requests, against an ordinary turn of %.0f us: %.0fx\n",
           ordinary_turn(), worst);
    arena_free(&scratch);
    arena_free(&permanent);
    return 0;
}
