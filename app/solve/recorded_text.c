/* What --all finds about the file's own solution, in words. */
#include "solve/solved_position.h"

/* "fails to B7: the group is alive (proved)" */
static void say_result(tg_buffer *out, const life_query *query, const char *verb,
                       const tg_finding *after, bool names_reply)
{
    say(out, "%s", verb);
    if (names_reply && after->move >= 0)
        say(out, " to %s", QUERY_POINT(query, after->move));
    say(out, ": %s", fate_words(query, after->fate));
    say_basis(out, query, after);
}

static void say_doubt(tg_buffer *out, const life_query *query, const tg_recorded_check *check)
{
    const tg_finding *best = query->solution->findings, *after = check->after->findings;
    if (check->doubt == TG_DOUBT_UNREAD) {
        say(out, "could not be read to the end");
    } else if (check->doubt == TG_DOUBT_LESSER_RESULT) {
        say_result(out, query, "may not be the best", after, false);
        say(out, ". After %s, %s", QUERY_POINT(query, tg_finding_resistance(best)),
            fate_words(query, best->fate));
        say_basis(out, query, best);
    } else {
        say_result(out, query, "seems to fail", after, true);
    }
    if (check->doubt == TG_DOUBT_NO_BETTER_MOVE)
        say(out,
            ". But no other move was found to work, so the problem may be about something else");
    else if (check->doubt == TG_DOUBT_WALL)
        say(out, ". But the chain at %s may not be safe", QUERY_POINT(query, check->stone));
    else if (check->doubt == TG_DOUBT_OTHER_GROUP)
        say(out, ". But it changes the fate of %s, which may be what the problem is about",
            QUERY_POINT(query, check->stone));
}

void say_recorded_checks(tg_buffer *out, const solved_position *solved)
{
    static const char *const openings[] = {[TG_GRADE_UNKNOWN] = "UNSURE: the",
                                           [TG_GRADE_WRONG] = "WRONG: the",
                                           [TG_GRADE_RIGHT] = "The"};
    const life_query *query = &solved->query;
    for (int i = 0; i < solved->recorded_count; i++) {
        const tg_recorded_check *check = &solved->checks[i];
        bool is_wrong = check->grade == TG_GRADE_WRONG;
        say(out, "%s file's own solution, %s, ", openings[check->grade],
            QUERY_POINT(query, check->move));
        if (!check->after)
            say(out, "is not a legal move");
        else if (check->doubt)
            say_doubt(out, query, check);
        else
            say_result(out, query, is_wrong ? "fails" : "works", check->after->findings, is_wrong);
        say(out, ".\n");
    }
}
