/* The marks that collections of problems put on their answers: a property, or a word in a node's
 * name or comment. A comment is also prose, so a common word counts only where a verdict would
 * stand. */
#include "problem/answer_marks.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

typedef enum placing {
    ANYWHERE, /* as it is spelt */
    OPENING,  /* in any case, as the first words of a sentence */
    ALONE     /* the same, and with no word straight after: "Right!", but not "Right side" */
} placing;

typedef struct phrase {
    const char *text;
    placing placing;
    tg_grade grade;
} phrase;

/* The first phrase in a text decides, so "不正解" is met before the "正解" in it. One with no grade
 * is passed over whole. goproblems.com runs RIGHT together with its other keywords. */
static const phrase PHRASES[] = {
    {"COPYRIGHT", ANYWHERE},
    {"RIGHTS", ANYWHERE},
    {"RIGHT", ANYWHERE, TG_GRADE_RIGHT},
    {"正解", ANYWHERE, TG_GRADE_RIGHT},
    {"正确", ANYWHERE, TG_GRADE_RIGHT},
    {"正確", ANYWHERE, TG_GRADE_RIGHT},
    {"정답", ANYWHERE, TG_GRADE_RIGHT},
    {"정해", ANYWHERE, TG_GRADE_RIGHT},
    {"correct", OPENING, TG_GRADE_RIGHT},
    {"also correct", OPENING, TG_GRADE_RIGHT},
    {"that's correct", OPENING, TG_GRADE_RIGHT},
    {"this is correct", OPENING, TG_GRADE_RIGHT},
    {"right answer", ALONE, TG_GRADE_RIGHT},
    {"that's right", ALONE, TG_GRADE_RIGHT},
    {"right", ALONE, TG_GRADE_RIGHT},
    {"solution", ALONE, TG_GRADE_RIGHT},
    {"solved", ALONE, TG_GRADE_RIGHT},
    {"success", ALONE, TG_GRADE_RIGHT},

    {"not RIGHT", ANYWHERE, TG_GRADE_WRONG},
    {"Not RIGHT", ANYWHERE, TG_GRADE_WRONG},
    {"NOT RIGHT", ANYWHERE, TG_GRADE_WRONG},
    {"WRONG", ANYWHERE, TG_GRADE_WRONG},
    {"不正解", ANYWHERE, TG_GRADE_WRONG},
    {"正解ではな", ANYWHERE, TG_GRADE_WRONG},
    {"正解ではありません", ANYWHERE, TG_GRADE_WRONG},
    {"不是正解", ANYWHERE, TG_GRADE_WRONG},
    {"不正确", ANYWHERE, TG_GRADE_WRONG},
    {"不正確", ANYWHERE, TG_GRADE_WRONG},
    {"失败", OPENING, TG_GRADE_WRONG}, /* "白失败" may end Black's right line */
    {"失敗", OPENING, TG_GRADE_WRONG},
    {"错误", OPENING, TG_GRADE_WRONG},
    {"錯誤", OPENING, TG_GRADE_WRONG},
    {"오답", OPENING, TG_GRADE_WRONG},
    {"실패", OPENING, TG_GRADE_WRONG},
    {"wrong", OPENING, TG_GRADE_WRONG},
    {"incorrect", OPENING, TG_GRADE_WRONG},
    {"not correct", OPENING, TG_GRADE_WRONG},
    {"failure", OPENING, TG_GRADE_WRONG},
    {"fail", ALONE, TG_GRADE_WRONG},
};

/* The length of the phrase if it stands at the start of the text, or else 0. */
static size_t match(const phrase *p, const char *text, bool opens_sentence)
{
    size_t length = strlen(p->text);
    if (p->placing == ANYWHERE)
        return strncmp(text, p->text, length) == 0 ? length : 0;
    if (!opens_sentence || !tg_scan_word(&text, p->text))
        return 0;
    if (p->placing == ALONE)
        text += *text == '-' ? 1 : strspn(text, " ");
    return tg_is_letter(*text) || *text == '?' ? 0 : length;
}

/* The longest phrase at the start of the text, or NULL. */
static const phrase *phrase_at(const char *text, bool opens_sentence)
{
    const phrase *found = NULL;
    size_t longest = 0;
    for (const phrase *p = PHRASES; p < PHRASES + TG_COUNT_OF(PHRASES); p++) {
        size_t length =
            tg_to_upper(*text) == tg_to_upper(*p->text) ? match(p, text, opens_sentence) : 0;
        if (length > longest) {
            found = p;
            longest = length;
        }
    }
    return found;
}

static tg_grade mark_in(const char *text)
{
    if (!text)
        return TG_GRADE_UNKNOWN;
    text = tg_skip_spaces(text);
    /* A plus sign may have a remark after it, but "+3" is a score. */
    if (*text == '+' && !tg_is_digit(text[1]))
        return TG_GRADE_RIGHT;
    if (*text == '-' && tg_is_blank(text + 1))
        return TG_GRADE_WRONG;
    for (bool opens_sentence = true; *text;) {
        const phrase *p = phrase_at(text, opens_sentence);
        if (p && p->grade)
            return p->grade;
        opens_sentence = strchr(".!", *text) || (opens_sentence && strchr(" \t\r\n(*\"", *text));
        text += p ? strlen(p->text) : 1;
    }
    return TG_GRADE_UNKNOWN;
}

tg_grade tg_answer_mark(const tg_node *node, tg_colour player)
{
    /* TE and BM judge the move and not the line, so on the opponent's they say nothing. */
    bool is_own = tg_node_value(node, player == TG_BLACK ? "B" : "W");
    if (tg_node_value(node, "WV") || (is_own && tg_node_value(node, "BM")))
        return TG_GRADE_WRONG;
    tg_grade grade = mark_in(tg_node_value(node, "N"));
    grade = grade ? grade : mark_in(tg_node_value(node, "C"));
    return !grade && is_own && tg_node_value(node, "TE") ? TG_GRADE_RIGHT : grade;
}
