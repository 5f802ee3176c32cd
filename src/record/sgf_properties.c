#include "record/sgf_properties.h"

enum {
    MOVE = TG_IS_KNOWN | TG_OF_MOVE | TG_IS_SINGLE | TG_IS_POINTS,
    MOVE_NOTE = TG_IS_KNOWN | TG_OF_MOVE | TG_IS_SINGLE | TG_IS_LINE,
    MOVE_NUMBER = TG_IS_KNOWN | TG_OF_MOVE | TG_IS_SINGLE | TG_IS_NUMBER,
    STONES = TG_IS_KNOWN | TG_OF_SETUP | TG_IS_POINTS,
    TURN = TG_IS_KNOWN | TG_OF_SETUP | TG_IS_SINGLE | TG_IS_NUMBER,
    MARKS = TG_IS_KNOWN | TG_IS_POINTS,
    PAIRS = TG_IS_KNOWN,
    NOTE = TG_IS_KNOWN | TG_IS_SINGLE | TG_IS_LINE,
    NOTE_NUMBER = TG_IS_KNOWN | TG_IS_SINGLE | TG_IS_NUMBER,
    COMMENT = TG_IS_KNOWN | TG_IS_SINGLE | TG_IS_TEXT,
    ROOT_NUMBER = TG_IS_KNOWN | TG_OF_ROOT | TG_IS_SINGLE | TG_IS_NUMBER,
    ROOT_LINE = TG_IS_KNOWN | TG_OF_ROOT | TG_IS_SINGLE | TG_IS_LINE,
    GAME_NUMBER = TG_IS_KNOWN | TG_OF_GAME | TG_IS_SINGLE | TG_IS_NUMBER,
    GAME_LINE = TG_IS_KNOWN | TG_OF_GAME | TG_IS_SINGLE | TG_IS_LINE,
    GAME_TEXT = TG_IS_KNOWN | TG_OF_GAME | TG_IS_SINGLE | TG_IS_TEXT
};

#define AT TG_TRAITS_INDEX

/* clang-format off */
const uint16_t tg_traits[32 * 32] = {
    [AT('B', 0)] = MOVE, [AT('W', 0)] = MOVE,
    [AT('K', 'O')] = MOVE_NOTE, [AT('D', 'O')] = MOVE_NOTE, [AT('I', 'T')] = MOVE_NOTE,
    [AT('B', 'M')] = MOVE_NOTE, [AT('T', 'E')] = MOVE_NOTE,
    [AT('M', 'N')] = MOVE_NUMBER, [AT('B', 'L')] = MOVE_NUMBER, [AT('W', 'L')] = MOVE_NUMBER,
    [AT('O', 'B')] = MOVE_NUMBER, [AT('O', 'W')] = MOVE_NUMBER,
    [AT('A', 'B')] = STONES, [AT('A', 'W')] = STONES, [AT('A', 'E')] = STONES,
    [AT('P', 'L')] = TURN,
    [AT('C', 'R')] = MARKS, [AT('M', 'A')] = MARKS, [AT('S', 'L')] = MARKS,
    [AT('S', 'Q')] = MARKS, [AT('T', 'R')] = MARKS, [AT('D', 'D')] = MARKS,
    [AT('V', 'W')] = MARKS, [AT('T', 'B')] = MARKS, [AT('T', 'W')] = MARKS,
    [AT('A', 'R')] = PAIRS, [AT('L', 'N')] = PAIRS, [AT('L', 'B')] = PAIRS,
    [AT('N', 0)] = NOTE, [AT('F', 'G')] = NOTE,
    [AT('D', 'M')] = NOTE_NUMBER, [AT('G', 'B')] = NOTE_NUMBER, [AT('G', 'W')] = NOTE_NUMBER,
    [AT('H', 'O')] = NOTE_NUMBER, [AT('U', 'C')] = NOTE_NUMBER, [AT('V', 0)] = NOTE_NUMBER,
    [AT('P', 'M')] = NOTE_NUMBER,
    [AT('C', 0)] = COMMENT,
    [AT('F', 'F')] = ROOT_NUMBER, [AT('G', 'M')] = ROOT_NUMBER, [AT('S', 'T')] = ROOT_NUMBER,
    [AT('S', 'Z')] = ROOT_NUMBER,
    [AT('A', 'P')] = ROOT_LINE, [AT('C', 'A')] = ROOT_LINE,
    [AT('H', 'A')] = GAME_NUMBER, [AT('K', 'M')] = GAME_NUMBER,
    [AT('A', 'N')] = GAME_LINE, [AT('B', 'R')] = GAME_LINE, [AT('B', 'T')] = GAME_LINE,
    [AT('C', 'P')] = GAME_LINE, [AT('D', 'T')] = GAME_LINE, [AT('E', 'V')] = GAME_LINE,
    [AT('G', 'N')] = GAME_LINE, [AT('O', 'N')] = GAME_LINE, [AT('O', 'T')] = GAME_LINE,
    [AT('P', 'B')] = GAME_LINE, [AT('P', 'C')] = GAME_LINE, [AT('P', 'W')] = GAME_LINE,
    [AT('R', 'E')] = GAME_LINE, [AT('R', 'O')] = GAME_LINE, [AT('R', 'U')] = GAME_LINE,
    [AT('S', 'O')] = GAME_LINE, [AT('T', 'M')] = GAME_LINE, [AT('U', 'S')] = GAME_LINE,
    [AT('W', 'R')] = GAME_LINE, [AT('W', 'T')] = GAME_LINE,
    [AT('G', 'C')] = GAME_TEXT,
};
/* clang-format on */
