// The decoders behind iconv.c, which read a charset as glibc does, a character at a time.
//
// The characters come from the tables of the platform's TextDecoder. But browsers follow the WHATWG
// Encoding Standard and Node follows ICU, and both differ from glibc in which codes exist and in a
// few of their meanings. One more code that exists can change the guess of a charset. So this file
// says how long a code is and whether it exists, and the platform is asked only about single codes
// on which all agree. tests/wasm/charsets.test.js compares every code with glibc.

/** Takes the next four bytes, with -1 for each that is past the end. Gives a step: see iconv.c.
 * @typedef {(a: number, b: number, c: number, d: number) => number} Decoder */
/** The character of a code, whose bytes are taken as one big-endian number; or INVALID.
 * @typedef {(code: number) => number} Table */

const INVALID = -1;
const INCOMPLETE = -2;
const LENGTH_SHIFT = 24;
const SWITCH = 0x110000;
const ESCAPE = 0x1b;
const BYTE_ORDER_MARK = 0xfeff;

/** @param {number} value @param {number} low @param {number} high */
const isBetween = (value, low, high) => value >= low && value <= high;
const isPrivate = (/** @type {number} */ character) => isBetween(character, 0xe000, 0xf8ff);
const isSurrogate = (/** @type {number} */ unit) => isBetween(unit, 0xd800, 0xdfff);

/** @param {number} length @param {number} meaning */
const step = (length, meaning) => (meaning < 0 ? INVALID : (length << LENGTH_SHIFT) | meaning);

/** @param {number} length @param {string} charset */
function switchTo(length, charset) {
  const decoder = findDecoder(charset);
  return decoder < 0 ? INVALID : step(length, SWITCH + decoder);
}

// Tables

/** Throws a RangeError if the platform lacks the encoding. @param {string} label @returns {Table} */
function platformTable(label) {
  let decoder = new TextDecoder(label);
  return (code) => {
    const bytes = [];
    for (let rest = code; rest; rest >>>= 8) bytes.unshift(rest & 0xff);
    // Unless it streams, some versions of Node read windows-1252 as Latin-1.
    const [character, more] = decoder.decode(Uint8Array.from(bytes), { stream: true });
    if (character && !more && character !== '\ufffd') return Number(character.codePointAt(0));
    decoder = new TextDecoder(label); // Chromium keeps some state even past the end of a stream
    return INVALID;
  };
}

/** A table that asks about each code once.
 * @param {Table} table @param {Record<number, number>} [exceptions] @returns {Table} */
function remembered(table, exceptions = {}) {
  const known = new Map(Object.entries(exceptions).map(([code, value]) => [Number(code), value]));
  return (code) => {
    let character = known.get(code);
    if (character === undefined) known.set(code, (character = table(code)));
    return character;
  };
}

// Charsets of one byte

/** @param {Table} table @returns {Decoder} */
const singleByte = (table) => (a) => step(1, a < 0x80 ? a : table(a));

/** Platforms fill the gaps of a code page with control characters and private ones.
 * @param {string} label @param {Record<number, number>} [exceptions] */
function codePage(label, exceptions) {
  const table = platformTable(label);
  return singleByte(
    remembered((code) => {
      const character = table(code);
      return character < 0xa0 || isPrivate(character) ? INVALID : character;
    }, exceptions),
  );
}

/** Platforms take some parts of ISO 8859 for the code pages that extend them.
 * @param {number} part @returns {Decoder} */
function iso8859(part) {
  const decode = codePage(`iso-8859-${part}`);
  return (a, b, c, d) => (a < 0xa0 ? step(1, a) : decode(a, b, c, d));
}

/** @returns {Decoder} */
function tis620() {
  const decode = codePage('windows-874');
  return (a, b, c, d) => (isBetween(a, 0x80, 0xa0) ? INVALID : decode(a, b, c, d));
}

// Charsets of East Asia

/** @param {Table} table @param {number} lead @param {number} trail */
const pair = (table, lead, trail) => (trail < 0 ? INCOMPLETE : step(2, table((lead << 8) | trail)));

/** The codes that editions of GB 18030 have moved out of the private area, or platforms have. */
// prettier-ignore
const GB18030_EXCEPTIONS = {
  0xa3a0: 0xe5e5, 0xa6d9: 0xfe10, 0xa6da: 0xfe12, 0xa6db: 0xfe11, 0xa6dc: 0xfe13,
  0xa6dd: 0xfe14, 0xa6de: 0xfe15, 0xa6df: 0xfe16, 0xa6ec: 0xfe17, 0xa6ed: 0xfe18,
  0xa6f3: 0xfe19, 0xfe51: 0x20087, 0xfe52: 0x20089, 0xfe53: 0x200cc, 0xfe59: 0x9fb4,
  0xfe61: 0x9fb5, 0xfe66: 0x9fb6, 0xfe67: 0x9fb7, 0xfe6c: 0x215d7, 0xfe6d: 0x9fb8,
  0xfe76: 0x2298f, 0xfe7e: 0x9fb9, 0xfe90: 0x9fba, 0xfe91: 0x241fe, 0xfea0: 0x9fbb,
  0x8431a437: 0xfffd, // which from a platform means that there is no such code
};

/** @returns {Decoder} */
function gb18030() {
  const table = remembered(platformTable('gb18030'), GB18030_EXCEPTIONS);
  return (a, b, c, d) => {
    if (a < 0x80) return step(1, a);
    if (!isBetween(a, 0x81, 0xfe)) return INVALID;
    if (!isBetween(b, 0x30, 0x39)) return pair(table, a, b);
    if (d < 0) return INCOMPLETE;
    if (!isBetween(c, 0x81, 0xfe) || !isBetween(d, 0x30, 0x39)) return INVALID;
    if (a <= 0x84) return step(4, table(((a << 24) | (b << 16) | (c << 8) | d) >>> 0));
    // The planes after the first are simply counted through.
    const offset = (((a - 0x90) * 10 + b - 0x30) * 126 + c - 0x81) * 10 + d - 0x30;
    return isBetween(offset, 0, 0xfffff) ? step(4, 0x10000 + offset) : INVALID;
  };
}

/** Without Hong Kong's additions, which only browsers have. @returns {Decoder} */
function big5() {
  const platform = platformTable('big5');
  /** A row has 63 cells from 0x40, then 94 from 0xA1. @param {number} code */
  const place = (code) => (code >> 8) * 157 + (code & 0xff) - (code & 0x80 ? 0xa1 - 63 : 0x40);
  const table = remembered(
    (code) => {
      const trail = code & 0xff;
      if (!isBetween(trail, 0x40, 0x7e) && !isBetween(trail, 0xa1, 0xfe)) return INVALID;
      if (isBetween(code, 0xc6a1, 0xc8fe)) return 0xf6b1 + place(code) - place(0xc6a1);
      return isBetween(code, 0xa3c0, 0xa3e0) ? INVALID : platform(code);
    },
    { 0xf9fe: 0x2593 },
  );
  return (a, b) =>
    a <= 0x80 ? step(1, a) : isBetween(a, 0xa1, 0xf9) ? pair(table, a, b) : INVALID;
}

const halfWidthKana = (/** @type {number} */ byte) =>
  isBetween(byte, 0xa1, 0xdf) ? 0xff61 + byte - 0xa1 : INVALID;

/** @returns {Decoder} */
function cp932() {
  const table = remembered(platformTable('shift_jis'));
  return (a, b) => {
    if (isBetween(a, 0x81, 0x9f) || isBetween(a, 0xe0, 0xfc)) return pair(table, a, b);
    return step(1, a < 0x80 ? a : halfWidthKana(a));
  };
}

/** JIS X 0208 and 0212 by their codes in EUC-JP, without the rows that NEC and IBM added and the
 * six symbols that Microsoft changed. */
function jisTable() {
  const platform = platformTable('euc-jp');
  return remembered(
    (code) => {
      const row = code >> 8;
      const isAdded = row === 0xad || isBetween(row, 0xf5, 0xfe) || row >= 0x8ff3;
      return isAdded ? INVALID : platform(code);
    },
    { 0xa1c1: 0x301c, 0xa1c2: 0x2016, 0xa1dd: 0x2212, 0xa1f1: 0xa2, 0xa1f2: 0xa3, 0xa2cc: 0xac },
  );
}

/** @returns {Decoder} */
function eucJp() {
  const table = jisTable();
  return (a, b, c) => {
    if (a === 0x8e) return b < 0 ? INCOMPLETE : step(2, halfWidthKana(b));
    if (a === 0x8f) return c < 0 ? INCOMPLETE : step(3, table((a << 16) | (b << 8) | c));
    return a < 0xa0 ? step(1, a) : pair(table, a, b);
  };
}

/** The codes that CP949 adds to EUC-KR, which Node lacks. They are the Hangul syllables that EUC-KR
 * has not, in Unicode's order. @param {Table} eucKr */
function addedHangul(eucKr) {
  const present = new Set();
  for (let lead = 0xb0; lead <= 0xc8; lead++)
    for (let trail = 0xa1; trail <= 0xfe; trail++) present.add(eucKr((lead << 8) | trail));
  /** @type {Map<number, number>} */
  const added = new Map();
  for (let code = 0x8141, syllable = 0xac00; code <= 0xc652; code++) {
    const trail = code & 0xff;
    const isLetter = isBetween(trail, 0x41, 0x5a) || isBetween(trail, 0x61, 0x7a);
    if (!isLetter && !isBetween(trail, 0x81, code < 0xa100 ? 0xfe : 0xa0)) continue;
    while (present.has(syllable)) syllable++;
    added.set(code, syllable++);
  }
  return added;
}

/** @returns {Decoder} */
function cp949() {
  const eucKr = platformTable('euc-kr');
  /** @type {Map<number, number> | undefined} */
  let added;
  const table = remembered(
    (code) => {
      if (code < 0xa100 || (code & 0xff) < 0xa1)
        return (added ??= addedHangul(eucKr)).get(code) ?? INVALID;
      const character = eucKr(code);
      return isPrivate(character) ? INVALID : character;
    },
    { 0xa2e6: 0x20ac, 0xa2e7: 0xae },
  );
  return (a, b) => (a < 0x80 ? step(1, a) : pair(table, a, b));
}

/** The decoder that each escape sequence of ISO-2022-JP switches to. */
const JIS_ESCAPES = new Map([
  ['(B', 'ISO-2022-JP'],
  ['(J', 'ISO-2022-JP/ROMAN'],
  ['$@', 'ISO-2022-JP/KANJI'],
  ['$B', 'ISO-2022-JP/KANJI'],
]);

/** @param {(a: number, b: number) => number} decodeGraphic @returns {Decoder} */
const iso2022Jp = (decodeGraphic) => (a, b, c) => {
  if (a === ESCAPE) {
    if (c < 0) return INCOMPLETE;
    const next = JIS_ESCAPES.get(String.fromCharCode(b, c));
    if (next) return switchTo(3, next);
  }
  return isBetween(a, 0x21, 0x7e) ? decodeGraphic(a, b) : a < 0x80 ? step(1, a) : INVALID;
};

function iso2022JpKanji() {
  const table = jisTable();
  return iso2022Jp((a, b) =>
    b < 0 ? INCOMPLETE : b < 0x80 ? pair(table, a | 0x80, b | 0x80) : INVALID,
  );
}

// Unicode in units of two or four bytes

/** @param {boolean} isBigEndian @param {boolean} hasPairs @returns {Decoder} */
const twoByteUnits = (isBigEndian, hasPairs) => (a, b, c, d) => {
  if (b < 0) return INCOMPLETE;
  const unit = isBigEndian ? (a << 8) | b : (b << 8) | a;
  if (!isSurrogate(unit)) return step(2, unit);
  if (!hasPairs || unit >= 0xdc00) return INVALID;
  if (d < 0) return INCOMPLETE;
  const low = (isBigEndian ? (c << 8) | d : (d << 8) | c) - 0xdc00;
  return isBetween(low, 0, 0x3ff) ? step(4, 0x10000 + ((unit - 0xd800) << 10) + low) : INVALID;
};

/** @param {boolean} isBigEndian @returns {Decoder} */
const fourByteUnits = (isBigEndian) => (a, b, c, d) => {
  if (d < 0) return INCOMPLETE;
  const unit = isBigEndian
    ? (a << 24) | (b << 16) | (c << 8) | d
    : (d << 24) | (c << 16) | (b << 8) | a;
  return unit > 0x10ffff || isSurrogate(unit) ? INVALID : step(4, unit);
};

/** Little-endian, unless a mark says otherwise.
 * @param {string} charset @param {number} unitSize @returns {Decoder} */
const byMark = (charset, unitSize) => (a, b, c, d) => {
  for (const ordered of [`${charset}BE`, `${charset}LE`])
    if (decodeStep(findDecoder(ordered), a, b, c, d) === step(unitSize, BYTE_ORDER_MARK))
      return switchTo(unitSize, ordered);
  return switchTo(0, `${charset}LE`);
};

/** Each charset's names, in capitals and without punctuation, and how to make its decoder. Most
 * other names of the first five are resolved by tg_charset_superset().
 * @type {[RegExp, () => Decoder][]} */
const CHARSETS = [
  [/^GB18030$/, gb18030],
  [/^BIG(5|FIVE)$/, big5],
  [/^(CP932|SJISWIN|SJISOPEN|CSWINDOWS31J)$/, cp932],
  [/^EUCJP$/, eucJp],
  [/^(MS)?CP949$/, cp949],
  [/^(CS)?ISO2022JP$/, () => iso2022Jp((a) => step(1, a))],
  [
    /^ISO2022JP\/ROMAN$/,
    () => iso2022Jp((a) => step(1, a === 0x5c ? 0xa5 : a === 0x7e ? 0x203e : a)),
  ],
  [/^ISO2022JP\/KANJI$/, iso2022JpKanji],

  [/^UTF16$/, () => byMark('UTF16', 2)],
  [/^UTF16LE$/, () => twoByteUnits(false, true)],
  [/^UTF16BE$/, () => twoByteUnits(true, true)],
  [/^UCS2(LE)?$/, () => twoByteUnits(false, false)],
  [/^UCS2BE$/, () => twoByteUnits(true, false)],
  [/^UTF32$/, () => byMark('UTF32', 4)],
  [/^(UTF32|UCS4)LE$/, () => fourByteUnits(false)],
  [/^(UTF32BE|UCS4|UCS4BE)$/, () => fourByteUnits(true)],

  [/^(CP|WINDOWS)874$/, () => codePage('windows-874')],
  [/^(CP|WINDOWS)1250$/, () => codePage('windows-1250')],
  [/^(CP|WINDOWS)1251$/, () => codePage('windows-1251')],
  [/^(CP|WINDOWS)1252$/, () => codePage('windows-1252')],
  [/^(CP|WINDOWS)1253$/, () => codePage('windows-1253', { 0xaa: INVALID })],
  [/^(CP|WINDOWS)1254$/, () => codePage('windows-1254')],
  [/^(CP|WINDOWS)1255$/, () => codePage('windows-1255', { 0xca: INVALID })],
  [/^(CP|WINDOWS)1256$/, () => codePage('windows-1256')],
  [/^(CP|WINDOWS)1257$/, () => codePage('windows-1257')],
  [/^(CP|WINDOWS)1258$/, () => codePage('windows-1258')],
  [/^(ISO88592|L(ATIN)?2)$/, () => iso8859(2)],
  [/^(ISO88593|L(ATIN)?3)$/, () => iso8859(3)],
  [/^(ISO88594|L(ATIN)?4)$/, () => iso8859(4)],
  [/^(ISO88595|CYRILLIC)$/, () => iso8859(5)],
  [/^(ISO88596|ARABIC)$/, () => iso8859(6)],
  [/^(ISO88597|GREEK)$/, () => iso8859(7)],
  [/^(ISO88598|HEBREW)$/, () => iso8859(8)],
  [/^(ISO88599|L(ATIN)?5)$/, () => iso8859(9)],
  [/^(ISO885910|L(ATIN)?6)$/, () => iso8859(10)],
  [/^ISO885911$/, () => iso8859(11)],
  [/^(ISO885913|L(ATIN)?7)$/, () => iso8859(13)],
  [/^(ISO885914|L(ATIN)?8)$/, () => iso8859(14)],
  [/^(ISO885915|LATIN9)$/, () => iso8859(15)],
  [/^(ISO885916|L(ATIN)?10)$/, () => iso8859(16)],
  [/^TIS620$/, tis620],
  [/^KOI8R$/, () => codePage('koi8-r')],
  [/^KOI8U$/, () => codePage('koi8-u', { 0xae: 0x255d, 0xbe: 0x256c })],
  [/^(CP|IBM)?866$/, () => codePage('ibm866')],
  [/^MAC(INTOSH)?$/, () => codePage('macintosh', { 0xc6: 0x394, 0xf0: 0xe01e })],
  [/^MACCYRILLIC$/, () => codePage('x-mac-cyrillic', { 0xff: 0xa4 })],
];

/** Those made so far, by their places in CHARSETS. They have no state, so all modules share them.
 * @type {Decoder[]} */
const decoders = [];

/** The number of a charset's decoder, or -1 if it cannot be read here. @param {string} charset */
export function findDecoder(charset) {
  const name = charset.replace(/[-_ ]/g, '').toUpperCase();
  const number = CHARSETS.findIndex(([names]) => names.test(name));
  try {
    if (number >= 0) decoders[number] ??= CHARSETS[number][1]();
    return number;
  } catch (error) {
    if (error instanceof RangeError) return -1;
    throw error;
  }
}

/** @param {number} decoder @param {number} a @param {number} b @param {number} c @param {number} d */
export const decodeStep = (decoder, a, b, c, d) => decoders[decoder](a, b, c, d);

/** What iconv.c imports. Without these a module reads only UTF-8.
 * @param {() => import('./instance.js').Instance} getInstance */
export const charsetImports = (getInstance) => ({
  find_decoder: (/** @type {number} */ charset) => findDecoder(getInstance().text(charset)),
  decode_step: decodeStep,
});
