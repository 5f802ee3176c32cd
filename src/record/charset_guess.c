/* Guessing a charset, often from nothing but two players' names.
 *
 * Each candidate decodes the text, and each character costs about the bits that it would take
 * to write it in that language. The lowest cost wins. The national standards sort their characters
 * into common and rare blocks, which gives a first cost. That alone cannot tell Korean from
 * Chinese, whose common blocks overlap, so characters usual in names and in Go cost less still. */
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "record/charset.h"

enum {
    SAMPLE_CHARACTERS = 600,

    ASCII = 5,
    KANA = 6,
    FAVOURITE = 8,
    PUNCTUATION = 9,
    COMMON = 13,
    RARE = 18,
    VERY_RARE = 23,
    BROKEN = 40,

    /* What a declaration is worth against a rival. Many programs declare Latin-1 or UTF-8 without
     * looking, and Chinese ones GB2312. */
    LITTLE_TRUST = 3,
    TRUST_AGAINST_FAVOURITES = 7, /* where the rival reads nearly all as usual characters */
    TRUST = 30,

    VALID_UTF8_BONUS = 3,
    AFTER_A_LETTER = 3 /* an eastern character within a western word */
};

static const char SIMPLIFIED[] =
    "王李张刘陈杨黄赵周吴徐孙马朱胡林郭何高罗郑梁谢宋唐许邓冯韩曹曾彭萧蔡潘田董袁于余叶蒋杜苏魏程吕"
    "丁沈任姚卢傅钟姜崔谭廖范汪陆金石戴贾韦夏邱方侯邹熊孟秦白江阎薛尹段雷黎史龙陶贺顾毛郝龚邵万钱严"
    "赖洪武莫孔常古柯聂俞芮时连檀柁党辜芈朴申赵井山羽根小依藤泽加"
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚英华文建国志海东云天宇浩然子轩博俊峰飞鹏辉力洁昊卫晓"
    "春斌睿羊越笑啸廷钰昱嘉熹梓豪耀烨鼎新尔科世昌镐桓真永哲元晟成承载雄大中一二三四五六七八九十百千"
    "黑棋围局手目胜负盘级初业职赛杯届轮第战名人决预选本冠甲联半贴让先步读秒分超认输和对弈绝艺指导测"
    "试野狐城年月日的是不了在有这我你他们个上下来到说要就可以好很也那后没看能会着出得地多还点角边劫"
    "活死吃打应该如果现形势变化";

static const char TRADITIONAL[] =
    "王李張劉陳楊黃趙周吳徐孫馬朱胡林郭何高羅鄭梁謝宋唐許鄧馮韓曹曾彭蕭蔡潘田董袁于余葉蔣杜蘇魏程呂"
    "丁沈任姚盧傅鍾姜崔譚廖范汪陸金石戴賴洪莊邱簡施孔常古柯聶俞芮朴井山羽根小依藤澤加本因坊"
    "偉芳敏靜麗強軍洋勇傑濤明超秀平英華文建國志海東雲天宇浩子軒博俊峰飛輝力潔昊衛曉春勳元均皓鋐正嘉"
    "詩淵君諺立誠銘琬栩清源世昌鎬桓真永哲成承策道大中一二三四五六七八九十百千"
    "甲乙黑白棋圍局手目勝負盤級初段業職賽盃杯屆輪第戰名人決預選冠聯半貼讓先步讀秒分時認輸和對弈指導"
    "台臺"
    "灣北院年月日的是不了在有這我你他們個上下來到說要就可以好很也那後沒看能會著出得地多還點角邊劫活"
    "死吃打應該如果現形勢變化方";

static const char JAPANESE[] =
    "佐藤鈴木高橋田中伊渡辺山本村小林加吉口松井上清水森池石川前後岡長谷近坂遠青西福太三原野竹内金子"
    "和大宮武羽根依尾河張趙王柳結城片淡路工秀芝一力許余関沢澤謝仲邑呉瀬越島岩梶杉苑今彦黄李朴崔曺申"
    "江"
    "實算哲安裕遼虎丸治勲光覚正夫芳英雄樹直紀基伸臨栩敬吾聡立誠銘栄男行策道知丈寿実宇郎昌鎬世里菜愛"
    "咲美依旻"
    "菫航隆義明文久人之次二四五六七八九十百千真眞元平幸忠泰"
    "黒白碁囲棋局手目半勝負押段級初戦杯期回第名聖因坊天座新決予選挑日院東京時間分秒先番互完年月対解"
    "説形勢変化地死活隅右左下打取的国韓";

static const char KOREAN[] =
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄원천방"
    "공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용목루"
    "커세돌창호훈영철환동준상일재승수봉혁태희찬형욱빈규종경미혜채다범건근병윽광대중섭식열순숙자아윤"
    "솔"
    "슬효"
    "흑바둑단급집불계시간초읽덤선접점국회결예본리그타젬패착사삼십년월분의가는를을에와과로니습합입있"
    "없었했것해요네게면만좋잘감녕들부터까라른더때무저내너보";

typedef struct candidate candidate;

/* The cost of a character that is not ASCII, which the text spells from `at` up to `end`. */
typedef int cost_function(const candidate *self, int32_t character, const uint8_t *at,
                          const uint8_t *end);

struct candidate {
    const char *charset;
    cost_function *cost;
    const char *favourites;
    /* The double bytes of the common block, the end of the rare one, and the least second byte. */
    int common_from, common_to, rare_to, least_trail;
};

static bool is_favourite(const char *favourites, int32_t character)
{
    const char utf8[] = {(char)(0xE0 | character >> 12), (char)(0x80 | (character >> 6 & 0x3F)),
                         (char)(0x80 | (character & 0x3F)), '\0'};
    return character >= 0x800 && character <= 0xFFFF && strstr(favourites, utf8);
}

static bool is_between(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static int cost_eastern(const candidate *self, int32_t c, const uint8_t *at, const uint8_t *end)
{
    bool is_japanese = self->favourites == JAPANESE;
    if (is_between(c, 0xFF61, 0xFF9F)) /* half-width kana, which any high byte can pass for */
        return COMMON;
    if (is_between(c, 0x3041, 0x30FC))
        return is_japanese ? KANA : RARE;
    if (is_between(c, 0x3000, 0x3011) || is_between(c, 0xFF01, 0xFF5E))
        return PUNCTUATION;
    if (is_between(c, 0xE000, 0xF8FF) || c < 0xA0)
        return BROKEN;
    if (is_favourite(self->favourites, c))
        return FAVOURITE;
    int code = end - at == 2 && at[1] >= self->least_trail ? at[0] << 8 | at[1] : 0;
    if (is_between(code, self->common_from, self->common_to))
        return COMMON;
    return code && code <= self->rare_to && (code > self->common_to || c < 0x3400) ? RARE
                                                                                   : VERY_RARE;
}

/* Accented letters stand among plain ones. The text has a line feed or other byte on each side. */
static int cost_western(const candidate *self, int32_t c, const uint8_t *at, const uint8_t *end)
{
    (void)self;
    bool is_letter = is_between(c, 0xC0, 0x17F) && c != 0xD7 && c != 0xF7;
    bool is_amid_letters = tg_is_letter((char)at[-1]) || tg_is_letter((char)*end);
    bool is_alone = at[-1] < 0x80 && *end < 0x80;
    if (is_letter && is_amid_letters)
        return is_alone ? KANA : PUNCTUATION;
    return is_alone ? PUNCTUATION : COMMON;
}

static int cost_cyrillic(const candidate *self, int32_t c, const uint8_t *at, const uint8_t *end)
{
    (void)self;
    if (tg_is_letter((char)at[-1]) || tg_is_letter((char)*end) || !is_between(c, 0x410, 0x451))
        return RARE;
    return c >= 0x430 ? KANA + 1 : at[-1] < 0x80 ? PUNCTUATION : RARE; /* capitals start words */
}

/* Other charsets seldom give valid UTF-8, and then as two bytes, mostly of little-used letters. */
static int cost_utf8(const candidate *self, int32_t c, const uint8_t *at, const uint8_t *end)
{
    if (c >= 0x800)
        return ASCII;
    if (c < 0x180)
        return cost_western(self, c, at, end) - VALID_UTF8_BONUS;
    bool has_company = at[-1] >= 0x80 || *end >= 0x80;
    return is_between(c, 0x391, 0x45F) && has_company ? FAVOURITE : COMMON;
}

static const candidate CANDIDATES[] = {
    {.charset = "UTF-8", .cost = cost_utf8},
    {.charset = "CP1252", .cost = cost_western},
    {"GB18030", cost_eastern, SIMPLIFIED, 0xB0A1, 0xD7F9, 0xF7FE, 0xA1},
    {"CP949", cost_eastern, KOREAN, 0xB0A1, 0xC8FE, 0xFDFE, 0xA1},
    {"CP932", cost_eastern, JAPANESE, 0x889F, 0x9872, 0xEAA4, 0x40},
    {"BIG5", cost_eastern, TRADITIONAL, 0xA440, 0xC67E, 0xF9D5, 0x40},
    {"EUC-JP", cost_eastern, JAPANESE, 0xB0A1, 0xCFD3, 0xF4A6, 0xA1},
    {.charset = "CP1251", .cost = cost_cyrillic},
};

/* Whether the bytes up to the line's end are the start of a character of UTF-8 that was cut short,
 * as happens to names that a server limits by bytes. */
static size_t cut_utf8_length(const uint8_t *at)
{
    if (at[-1] < 0x80 || !is_between(at[0], 0xE0, 0xEF))
        return 0;
    return at[1] == '\n' ? 1 : is_between(at[1], 0x80, 0xBF) && at[2] == '\n' ? 2 : 0;
}

typedef struct text_cost {
    int total;
    int characters, unusual; /* of those that are not ASCII */
} text_cost;

/* The sample begins and ends with a line feed. */
static text_cost cost_of(tg_charsets *charsets, const candidate *self, const char *sample,
                         size_t size)
{
    text_cost sum = {0};
    bool after_letter = false;
    for (const char *at = sample + 1, *end = sample + size - 1; at < end;) {
        const uint8_t *start = (const uint8_t *)at;
        size_t cut = self->cost == cost_utf8 ? cut_utf8_length(start) : 0;
        if (*start < 0x80 || cut) {
            sum.total += ASCII;
            after_letter = tg_is_letter(*at);
            at += cut ? cut : 1;
            continue;
        }
        int32_t c = tg_charset_next(charsets, self->charset, &at, end);
        int cost = c == TG_NOT_UTF8 ? BROKEN : self->cost(self, c, start, (const uint8_t *)at);
        sum.total += cost + (after_letter && self->favourites ? AFTER_A_LETTER : 0);
        sum.characters++;
        sum.unusual += cost > PUNCTUATION;
        after_letter = false;
    }
    return sum;
}

/* How much cheaper than the declared charset a rival must be. */
static int trust_in(const candidate *declared, text_cost rival)
{
    if (!declared->favourites)
        return LITTLE_TRUST;
    return 3 * rival.unusual <= rival.characters ? TRUST_AGAINST_FAVOURITES : TRUST;
}

/* Copies the high bytes with one byte of what surrounds them, between line feeds. */
static size_t take_sample(char *sample, size_t room, const char *text, size_t size)
{
    size_t used = 0, boundary = 1;
    sample[used++] = '\n';
    for (size_t i = 0; i < size; i++) {
        bool is_near = (uint8_t)text[i] >= 0x80 || (i > 0 && (uint8_t)text[i - 1] >= 0x80) ||
                       (i + 1 < size && (uint8_t)text[i + 1] >= 0x80);
        if (is_near && used == room - 1) {
            used = boundary > room / 2 ? boundary : used; /* so as not to cut a character */
            break;
        }
        if (is_near)
            sample[used++] = text[i];
        if ((uint8_t)text[i] < 0x80)
            boundary = used;
    }
    sample[used++] = '\n';
    return used;
}

static bool decodes_cleanly(tg_charsets *charsets, const char *charset, const char *text,
                            size_t size)
{
    for (const char *end = text + size; text < end;)
        if (tg_charset_next(charsets, charset, &text, end) == TG_NOT_UTF8)
            return false;
    return true;
}

const char *tg_charset_missing(tg_charsets *charsets)
{
    for (const candidate *c = CANDIDATES; c < CANDIDATES + TG_COUNT_OF(CANDIDATES); c++)
        if (!tg_charset_is_known(charsets, c->charset))
            return c->charset;
    return NULL;
}

const char *tg_charset_choose(tg_charsets *charsets, const char *declared, const char *text,
                              size_t size)
{
    if (*charsets->forced)
        return charsets->forced;
    declared = declared ? tg_charset_superset(declared) : "";
    bool is_utf8 = tg_utf8_span(text, size) == size;
    if (tg_ascii_span(text, size) == size ||
        (is_utf8 && (strcmp(declared, "UTF-8") == 0 || tg_long_character_count(text, size))))
        return "UTF-8";

    char sample[2 * SAMPLE_CHARACTERS];
    size = take_sample(sample, sizeof sample, text, size);
    const candidate *best = CANDIDATES, *named = NULL;
    text_cost lowest = {INT32_MAX}, of_named = {0};
    for (const candidate *c = CANDIDATES; c < CANDIDATES + TG_COUNT_OF(CANDIDATES); c++) {
        if (!tg_charset_is_known(charsets, c->charset))
            continue;
        text_cost cost = cost_of(charsets, c, sample, size);
        if (strcmp(c->charset, declared) == 0) {
            named = c;
            of_named = cost;
        }
        if (cost.total < lowest.total) {
            lowest = cost;
            best = c;
        }
    }
    if (named)
        return (of_named.total - lowest.total <= trust_in(named, lowest) ? named : best)->charset;
    /* A charset that no program uses as a default was declared on purpose. */
    bool is_wide = tg_find_word(declared, "UTF") || tg_find_word(declared, "UCS");
    if (!is_utf8 && !is_wide && tg_charset_is_known(charsets, declared) &&
        decodes_cleanly(charsets, declared, sample, size))
        return declared;
    return best->charset;
}
