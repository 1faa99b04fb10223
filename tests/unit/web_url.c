/* Forms, queries and the site's prefix. */
#include "unit.h"

#include "web/html/url.h"

static struct dict fields_of(const char *text)
{
    return url_fields(arena, text, strlen(text));
}

TEST(fields_are_decoded_and_the_first_of_a_name_counts)
{
    struct dict fields = fields_of("say=caf%C3%a9+%2B+tea&&bare&empty=&sum=1=1&say=again");

    ck_assert_str_eq(dict_get(&fields, "say"), "café + tea");
    ck_assert_str_eq(dict_get(&fields, "bare"), "");
    ck_assert_str_eq(dict_get(&fields, "empty"), "");
    ck_assert_str_eq(dict_get(&fields, "sum"), "1=1");
    ck_assert_ptr_null(dict_get(&fields, "absent"));
}

static void read_fields(void *text)
{
    fields_of(text);
}

static const char *const malformed[] = {"a=%",   "a=%4",  "a=%4&b=1", "a=%zz",
                                        "a=%00", "a=%C3", "%FF"};

TEST_EACH(a_malformed_field_is_refused, malformed)
{
    unit_expect_fault(FAULT_INPUT, read_fields, text_copy(arena, malformed[row]));
}

TEST(encoding_can_be_undone)
{
    const char *encoded = url_encode(arena, "a b+c/#é\r\n");

    ck_assert_str_eq(encoded, "a%20b%2Bc%2F%23%C3%A9%0D%0A");
    ck_assert_str_eq(url_decode(arena, encoded, strlen(encoded)), "a b+c/#é\r\n");
}

static const struct {
    const char *setting, *base;
} bases[] = {
    {NULL, ""},
    {"", ""},
    {"/", ""},
    {"if", "/if"},
    {"/if/", "/if"},
    {"//a//b", "/a/b"},
    {"/a b", NULL},
    {"/a;b", NULL},
    {"/a/../b", NULL},
    {"/a\r\n", NULL},
    {"http://example.org/if", NULL},
};

TEST_EACH(a_base_is_tidied_or_refused, bases)
{
    ck_assert_pstr_eq(url_base(arena, bases[row].setting), bases[row].base);
}
