/* Signing up, in and out; and an author's own account. */
#include "site/authoring/accounts.h"
#include "web/http/rate_limit.h"
#include "web/studio/studio_layout.h"
#include "web/studio/studio_pages.h"

/* A name's own limit is the loosest, so that a stranger cannot easily lock its author out. */
static const struct throttle guesses_at_a_name = {"wrong passwords", 5, 15},
                             guesses_by_a_client = {"wrong sign-ins", 30, 15},
                             guesses_by_all = {"tries at this name", 100, 15},
                             sign_ups = {"sign-ups", 20, 60};

static const char *address_of(const struct sitting *sitting, const char *path)
{
    return text_format(sitting->arena, "%s/studio%s", sitting->req->base, path);
}

static struct html open_page(struct sitting *sitting, const char *title, const char *problem)
{
    struct html out = frame_head(sitting, title);

    frame_body(&out, sitting, NULL);
    html(&out, "<main class=\"narrow\">\n<h1>%s</h1>\n", title);
    frame_problem(&out, problem);
    return out;
}

static void write_name(struct html *out, const struct sitting *sitting)
{
    html(out,
         "<label>Name <input name=\"name\" value=\"%s\" required maxlength=\"%d\" "
         "autocomplete=\"username\" autocapitalize=\"none\"></label>\n",
         sitting_field(sitting, "name"), ACCOUNT_MOST_NAME);
}

static void write_password(struct html *out)
{
    html(out, "<label>Password <input name=\"password\" type=\"password\" required "
              "autocomplete=\"current-password\"></label>\n");
}

static void write_new_password(struct html *out, const char *label, const char *field)
{
    html(out,
         "<label>%s <small>At least %d characters</small> <input name=\"%s\" type=\"password\" "
         "required minlength=\"%d\" autocomplete=\"new-password\"></label>\n",
         label, ACCOUNT_LEAST_PASSWORD, field, ACCOUNT_LEAST_PASSWORD);
}

/* Each try is counted before it is made, so that many at once cannot slip past the limit. */
static struct author check_password(struct sitting *sitting, const char *name)
{
    struct request_context *req = sitting->req;
    const char *key = account_key(sitting->arena, name);
    const char *client = throttle_client(req);
    const char *both = text_format(sitting->arena, "%s %s", client, key);
    struct author author;

    /* A password that the host has just made cannot be guessed, so no limit need keep it out. */
    if (credential_owner(req->site, sitting->arena, CREDENTIAL_RESET,
                         sitting_field(sitting, "password"), &author) &&
        text_equal(account_key(sitting->arena, author.name), key)) {
        throttle_clear(req, guesses_at_a_name, both);
        throttle_clear(req, guesses_by_all, key);
        return author;
    }
    throttle(req, guesses_by_a_client, client);
    throttle(req, guesses_at_a_name, both);
    throttle(req, guesses_by_all, key);
    if (!account_check(req->site, sitting->arena, name, sitting_field(sitting, "password"),
                       &author))
        req_refuse(req, HTTP_FORBIDDEN, "that name and password do not go together");
    throttle_refund(req, guesses_by_a_client, client);
    throttle_refund(req, guesses_at_a_name, both);
    throttle_refund(req, guesses_by_all, key);
    return author;
}

/* Does what the form asks, if one was sent. True if they are then inside, and have been sent on. */
static bool let_in(struct sitting *sitting, void (*work)(void *context), const char **problem,
                   enum http_status *status)
{
    if (!sitting->local && text_equal(sitting->req->request->method, "POST"))
        *problem = sitting_try(sitting, work, sitting, status);
    if (*problem || (!sitting->author.id && !sitting->local))
        return false;
    req_redirect(sitting->req, address_of(sitting, ""));
    return true;
}

static void sign_in(void *context)
{
    struct sitting *sitting = context;

    sitting->author = check_password(sitting, sitting_field(sitting, "name"));
    sitting_sign_in(sitting, &sitting->author);
}

static void page_sign_in(struct sitting *sitting)
{
    enum http_status status = HTTP_OK;
    const char *problem = NULL;

    if (let_in(sitting, sign_in, &problem, &status))
        return;

    struct html out = open_page(sitting, "Sign in to the studio", problem);
    frame_form(&out, sitting, address_of(sitting, "/sign-in"));
    write_name(&out, sitting);
    write_password(&out);
    html(&out,
         "<button class=\"button\">Sign in</button>\n</form>\n"
         "<p>The studio is for those who write games. Players need no account.</p>\n"
         "<p>New here? <a href=\"%s\">Sign up</a>. Lost your password? The host can reset it.</p>\n"
         "</main>\n",
         address_of(sitting, "/sign-up"));
    layout_send(&out, sitting->req, status);
}

static void sign_up(void *context)
{
    struct sitting *sitting = context;
    struct request_context *req = sitting->req;

    throttle(req, sign_ups, throttle_client(req));
    sitting->author =
        account_create(req->site, sitting->arena, sitting_field(sitting, "name"),
                       sitting_field(sitting, "password"), sitting_field(sitting, "invitation"));
    sitting_sign_in(sitting, &sitting->author);
}

static void page_sign_up(struct sitting *sitting)
{
    enum http_status status = HTTP_OK;
    const char *problem = NULL;

    if (let_in(sitting, sign_up, &problem, &status))
        return;

    struct html out = open_page(sitting, "Become an author", problem);
    frame_form(&out, sitting, address_of(sitting, "/sign-up"));
    write_name(&out, sitting);
    write_new_password(&out, "Password", "password");
    if (!account_sign_up_is_open(sitting->req->site, sitting->arena))
        html(&out,
             "<label>Invitation <small>This site takes authors by invitation. Ask its host, who "
             "makes one with <code>lamplight host invite</code>.</small> <input "
             "name=\"invitation\" value=\"%s\" required autocomplete=\"off\">"
             "</label>\n",
             sitting_field(sitting, "invitation"));
    html(&out,
         "<button class=\"button\">Sign up</button>\n</form>\n"
         "<p>Have an account? <a href=\"%s\">Sign in</a>.</p>\n</main>\n",
         address_of(sitting, "/sign-in"));
    layout_send(&out, sitting->req, status);
}

/* A token may not be used to get a better one, nor a password. */
static void need_account(const struct sitting *sitting)
{
    if (sitting->local)
        fault_raise(FAULT_NOT_FOUND, "a story that is served from its own files needs no account");
    if (sitting->by_token)
        req_refuse(sitting->req, HTTP_FORBIDDEN, "a token cannot be used for this");
}

static void page_sign_out(struct sitting *sitting)
{
    need_account(sitting);
    sitting_sign_out(sitting);
    req_redirect(sitting->req, address_of(sitting, "/sign-in"));
}

static void show_account(struct sitting *sitting, enum http_status status, const char *problem,
                         const char *token)
{
    struct html out = open_page(sitting, sitting->author.name, problem);

    if (req_field(sitting->req, "changed"))
        html(&out, "<p class=\"news\">Your password has been changed.</p>\n");
    frame_form(&out, sitting, address_of(sitting, "/sign-out"));
    html(&out, "<button class=\"button quiet\">Sign out</button>\n</form>\n"
               "<h2>A token for uploads</h2>\n");
    if (token)
        html(&out,
             "<p class=\"news\">Copy this now: it will not be shown again. "
             "<code id=\"token\">%s</code></p>\n"
             "<pre>curl -H \"Authorization: Bearer TOKEN\" -F file=@game.db \\\n"
             "  https://THIS-SITE%s/api/studio/games/ADDRESS</pre>\n",
             token, sitting->req->base);
    html(&out, "<p>A token lets a script upload and release your games. It lasts a year, or until "
               "you make another or change your password.</p>\n");
    frame_form(&out, sitting, address_of(sitting, "/account/token"));
    html(&out,
         "<input type=\"hidden\" name=\"replaces\" value=\"%s\">"
         "<button class=\"button quiet\">Make a new token</button>\n</form>\n"
         "<h2>Change your password</h2>\n",
         account_token_version(sitting->req->site, sitting->arena, sitting->author.id));
    frame_form(&out, sitting, address_of(sitting, "/account/password"));
    write_password(&out);
    write_new_password(&out, "New password", "new");
    html(&out, "<button class=\"button quiet\">Change it</button>\n</form>\n</main>\n");
    layout_send(&out, sitting->req, status);
}

static void page_account(struct sitting *sitting)
{
    need_account(sitting);
    show_account(sitting, HTTP_OK, NULL, NULL);
}

/* Reloading the answer sends the form again. The new token is derived from the session and from
 * the token that the form replaces, so the same form always gives the same token. */
static void page_token(struct sitting *sitting)
{
    struct request_context *req = sitting->req;
    const char *replaces = req_field(req, "replaces");

    need_account(sitting);
    if (!replaces)
        replaces = account_token_version(req->site, sitting->arena, sitting->author.id);

    const char *token = sitting_derive_secret(sitting, replaces);
    if (account_replace_token(req->site, sitting->arena, sitting->author.id, replaces, token))
        show_account(sitting, HTTP_OK, NULL, token);
    else
        show_account(sitting, HTTP_CONFLICT,
                     "Your token has changed since that page was shown, so no new one was made.",
                     NULL);
}

static void change_password(void *context)
{
    struct sitting *sitting = context;

    check_password(sitting, sitting->author.name);
    account_set_password(sitting->req->site, sitting->arena, sitting->author.name,
                         sitting_field(sitting, "new"));
    sitting_sign_in(sitting, &sitting->author);
}

static void page_password(struct sitting *sitting)
{
    enum http_status status = HTTP_OK;

    need_account(sitting);

    const char *problem = sitting_try(sitting, change_password, sitting, &status);
    if (problem)
        show_account(sitting, status, problem, NULL);
    else
        req_redirect(sitting->req, address_of(sitting, "/account?changed"));
}

const struct studio_route door_routes[] = {
    {"GET", "/studio/sign-in", page_sign_in, FOR_ANYONE, TAKES_NOTHING},
    {"POST", "/studio/sign-in", page_sign_in, FOR_ANYONE, TAKES_FORM},
    {"GET", "/studio/sign-up", page_sign_up, FOR_ANYONE, TAKES_NOTHING},
    {"POST", "/studio/sign-up", page_sign_up, FOR_ANYONE, TAKES_FORM},
    {"POST", "/studio/sign-out", page_sign_out, FOR_AUTHORS, TAKES_FORM},
    {"GET", "/studio/account", page_account, FOR_AUTHORS, TAKES_NOTHING},
    {"POST", "/studio/account/token", page_token, FOR_AUTHORS, TAKES_FORM},
    {"POST", "/studio/account/password", page_password, FOR_AUTHORS, TAKES_FORM},
    {0},
};
