// Records that between them hold every code of every charset that the modules read, made here.

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const product = (...lists) =>
  lists.reduce((codes, list) => codes.flatMap((code) => list.map((b) => [...code, b])), [[]]);
const ascii = (text) => [...text].map((character) => character.charCodeAt(0));

const HIGH = range(0x80, 0xff);
const DIGITS = range(0x30, 0x39);
const SINGLES = product([...range(1, 0x5a), ...range(0x5e, 0xff)]);
const PAIRS = product(HIGH, range(0x30, 0xff));

/** A game for each 256 codes. Each is a comment, in which a space parts it from the bracket. */
function gamesOf(codes, head = '') {
  let text = '';
  for (let i = 0; i < codes.length; i += 256) {
    const comments = codes
      .slice(i, i + 256)
      .map((code) => `;C[<${String.fromCharCode(...code)} >]`);
    text += `(;${head}${comments.join('')})`;
  }
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function seeded(seed) {
  return (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
}

/** The 2022 edition of GB 18030 gave 18 characters shorter codes. Platforms still read their old
 * ones, and glibc does not. */
function isSettled(bytes) {
  const code = bytes.reduce((sum, byte) => 256 * sum + byte);
  return !(code >= 0x82359037 && code <= 0x82359134) && !(code >= 0x84318236 && code <= 0x84318335);
}

function* everyCode() {
  const more = {
    GB18030: [
      ...product(range(0x81, 0x85), DIGITS, range(0x81, 0xfe), DIGITS).filter(isSettled),
      ...product([0x8f, 0x90, 0x95, 0xe3, 0xe4], DIGITS, [0x80, 0x81, 0x9a, 0xfe, 0xff], DIGITS),
    ],
    'EUC-JP': product([0x8f], range(0xa0, 0xff), range(0xa0, 0xff)),
  };
  for (const encoding of ['GB18030', 'Big5', 'Shift_JIS', 'EUC-JP', 'EUC-KR']) {
    const codes = [...SINGLES, ...PAIRS, ...(more[encoding] ?? [])];
    // In refusing this one code, glibc steps over it, and so the byte after it is lost.
    const sound = codes.filter(([a, b]) => encoding !== 'EUC-KR' || a !== 0xa2 || b !== 0xe8);
    yield { name: `every code of ${encoding}`, bytes: gamesOf(sound), encoding };
  }
  for (const encoding of [
    ...[874, ...range(1250, 1258)].map((page) => `windows-${page}`),
    ...[...range(1, 11), 13, 14, 15].map((part) => `ISO-8859-${part}`),
    ...['latin2', 'TIS-620', 'KOI8-R', 'KOI8-U', 'CP866', 'macintosh', 'mac-cyrillic'],
  ])
    yield { name: `every code of ${encoding}`, bytes: gamesOf(SINGLES), encoding };
}

function* iso2022Jp() {
  const graphic = range(0x21, 0x7e);
  const within = (escape) => (code) => [0x1b, ...ascii(escape), ...code, ...ascii('\x1b(B')];
  const codes = [
    ...product(graphic, graphic).map(within('$B')),
    ...[[0x30, 0x21, 0x0a, 0x30, 0x22], [0x30], [0x30, 0x20]].map(within('$@')),
    ...[[0x5c, 0x7e, 0x41]].map(within('(J')),
    ...[[0x31]].map(within('(I')),
  ];
  yield { name: 'every code of ISO-2022-JP', bytes: gamesOf(codes) };
  const long = within('$B')(Array(3000).fill([0x38, 0x6b]).flat());
  yield { name: 'a long comment in ISO-2022-JP', bytes: gamesOf([long]) };
}

function* unicode() {
  for (const [size, families] of [
    [2, ['UTF-16', 'UCS-2']],
    [4, ['UTF-32', 'UCS-4']],
  ])
    for (const [mark, order] of product(['', '\ufeff'], ['LE', 'BE'])) {
      const text = `${mark}(;PB[井山]PW[😀]C[${size === 2 ? 'a\ud800b\udc00c' : ''}];B[aa])`;
      const units = size === 2 ? text.split('') : [...text];
      const bytes = Uint8Array.from(
        units.flatMap((unit) => {
          const little = range(0, size - 1).map((i) => (unit.codePointAt(0) >> (8 * i)) & 0xff);
          return order === 'LE' ? little : little.reverse();
        }),
      );
      for (const encoding of ['', ...families.flatMap((family) => [family, family + order])])
        yield {
          name: `${size} bytes ${order}${mark && ', marked'}, as ${encoding}`,
          bytes,
          encoding,
        };
    }
}

/** A name of random bytes is a close call between charsets, so any difference changes a guess. */
function* guesses() {
  const random = seeded(1);
  for (const declared of ['', 'GB2312', 'Big5', 'Shift_JIS', 'EUC-KR', 'KOI8-R', 'klingon']) {
    const games = range(1, 500).flatMap(() => {
      const pairs = range(0, random(3)).flatMap(() => [0x80 + random(0x80), 0x5e + random(0xa2)]);
      return [...ascii(`(;CA[${declared}]PB[`), ...pairs, ...ascii('];B[aa])\n')];
    });
    yield { name: `guesses under CA[${declared}]`, bytes: Uint8Array.from(games) };
  }
}

/** Each has a name, bytes, and perhaps an encoding to force. */
export const charsetSamples = () => [...everyCode(), ...iso2022Jp(), ...unicode(), ...guesses()];
