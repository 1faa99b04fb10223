/* Nothing that a player or an author wrote reaches a page as markup. */
#include "unit.h"

#include "web/html/prose_html.h"

static const char *prose_of(struct span *items, int count)
{
    struct html out = {{.arena = arena}};

    prose_html(&out, &(struct spans){.items = items, .count = count},
               &(struct prose_options){.page = "/if/plays/p", .title = "Tom & Co"});
    return buffer_text(&out.markup);
}

TEST(variables_are_escaped_and_templates_are_not)
{
    struct html out = {{.arena = arena}};

    html(&out, "<b title=\"%s\">%d&amp;%lld%s</b>", "&<>\"'", -3, 1LL << 40, "%s é");
    ck_assert_str_eq(buffer_text(&out.markup),
                     "<b title=\"&amp;&lt;&gt;&quot;&#39;\">-3&amp;1099511627776%s é</b>");
}

TEST(each_kind_of_paragraph_has_its_element)
{
    struct span spans[] = {
        {.kind = SPAN_HEADING}, {SPAN_TEXT, "Tom & Co", NULL, 0},
        {.kind = SPAN_HEADING}, {SPAN_TEXT, "Hall", NULL, 0},
        {.kind = SPAN_STORY},   {SPAN_TEXT, "One\n<two>", NULL, 0},
        {.kind = SPAN_ASIDE},   {SPAN_TEXT, "Saved.", NULL, 0},
        {.kind = SPAN_ENDING},  {SPAN_TEXT, "Fin", NULL, 0},
    };

    ck_assert_str_eq(prose_of(spans, COUNT_OF(spans)),
                     "<h3 class=\"title\">Tom &amp; Co</h3><h3>Hall</h3><p>One<br>&lt;two&gt;</p>"
                     "<p class=\"aside\">Saved.</p><p class=\"ending\">Fin</p>");
}

TEST(things_are_links_and_commands_are_buttons)
{
    struct span spans[] = {
        {.kind = SPAN_STORY},
        {SPAN_THING, "sailor's mug", "a&b", 0},
        {SPAN_COMMAND, "<shout>", "say \"hi\"", 0},
    };

    ck_assert_str_eq(prose_of(spans, COUNT_OF(spans)),
                     "<p><a href=\"/if/plays/p?thing=a%26b#menu\" data-thing=\"a&amp;b\">"
                     "sailor&#39;s mug</a><button form=\"turn\" name=\"click\" "
                     "value=\"say &quot;hi&quot;\">&lt;shout&gt;</button></p>");
}

TEST(an_empty_reply_is_no_markup)
{
    ck_assert_str_eq(prose_of(NULL, 0), "");
}
