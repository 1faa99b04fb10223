#include "engine/english/span_writer.h"

static void end_span(struct page *page)
{
    if (page->words.length)
        PUSH(page->arena, &page->spans, (struct span){SPAN_TEXT, buffer_text(&page->words), NULL});
    page->words = (struct buffer){.arena = page->arena};
}

static void make_way(struct page *page)
{
    if (!page->open) {
        end_span(page);
        PUSH(page->arena, &page->spans, (struct span){page->voice, "", NULL});
        page->open = true;
    } else if (page->waiting) {
        buffer_add_char(&page->words, page->waiting);
    }
    page->waiting = 0;
}

void page_speak(struct page *page, enum span_kind voice, bool apart)
{
    if (apart || voice != page->voice || voice == SPAN_HEADING)
        page->open = false;
    page->voice = voice;
    if (!page->waiting)
        page->waiting = voice == SPAN_MENU ? '\n' : ' ';
}

void page_words(struct page *page, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " \t\r\n");
        if (length) {
            make_way(page);
            buffer_add_bytes(&page->words, words, length);
            words += length;
            continue;
        }
        if (*words == '\n' && page->waiting == '\n')
            page->open = false;
        if (page->waiting != '\n')
            page->waiting = *words == '\n' ? '\n' : ' ';
        words++;
    }
}

void page_link(struct page *page, enum span_kind kind, const char *words, const char *target)
{
    if (!*words)
        return;
    make_way(page);
    end_span(page);
    PUSH(page->arena, &page->spans, (struct span){kind, words, target});
}

void page_figure(struct page *page, struct span span)
{
    end_span(page);
    PUSH(page->arena, &page->spans, (struct span){SPAN_FIGURE, "", NULL});
    PUSH(page->arena, &page->spans, span);
    page->open = false;
}

struct spans page_finish(struct page *page)
{
    end_span(page);
    return page->spans;
}
