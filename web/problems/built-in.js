// The built-in problems, all with Black to play. Each gives the lowest rows of a 9x9 board.
// They were made by varying small shapes at random and keeping those with one first move that the
// solver finds best; the difficulty follows how much it has to read. They hold no answers.

export const DIFFICULTIES = ['First steps', 'Easy', 'Harder', 'Hard'];

/** Browsers keep a solved problem under its `key`, so what has been changed since a release stands
 * apart: rows `above` that strengthen its walls, and a `goal` or `rows` whose result the solver can check.
 * @param {[difficulty: number, goal: string, rows: string, changes?: {above?: string, goal?: string, rows?: string}][]} list */
const problems = (list) =>
  list.map(([difficulty, goal, rows, changes = {}]) => ({
    difficulty,
    goal: changes.goal ?? goal,
    rows: changes.above ? `${changes.above} ${rows}` : (changes.rows ?? rows),
    key: `${goal}.${rows}`,
  }));

export const TOPICS = [
  {
    id: 'life',
    title: 'Life and death',
    problems: problems([
      [0, 'live B1', 'OOO...... XXO...... .XO...... .XO...... .XO......'],
      [0, 'kill B1', 'XXXXXX... .OOOOXXX. XOX.O..X.'],
      [0, 'kill C1', 'XXX...... OOXX..... .OOXX.... .XO.X....'],
      [0, 'kill D1', 'XXXXX.... OOOOX.... ...OX....'],
      [0, 'live A3', 'OOOO..... XXXO..... X.XO..... ..OO..... .X.O.....'],
      [0, 'kill A1', 'XXXX..... OO.XX.... O.OOX.... O..OX....'],
      [0, 'live C2', 'OOOO..... .XXO..... ..XO..... .X.O.....'],
      [0, 'live B2', 'OOO...... .XO...... .XOO..... .XXOO.... X..XO....'],
      [0, 'live B1', 'OOOOO.... OXXXO.... ...XO.... .XXXO....'],
      [0, 'kill C1', 'XX....... OXXX..... .OOX..... O.OXX.... ..OOX....'],
      [1, 'live B1', 'OOO...... X.O...... .XOOO.... ..X.O.... .XXOO....'],
      [1, 'kill D1', '.XXXX.... XXOOX.... OO.OX.... O..OX.... O..OX....'],
      [1, 'kill E1', 'XXXXXX... X.OOOX... O...OX... O.O.OX...'],
      [1, 'live D1', 'OOOOO.... X.XXO.... XX.XOO... .O.X.O...'],
      [1, 'kill D2', 'XXXX..... XOOXX.... O.OOX.... ...OX.... ..OXX....'],
      [1, 'live A2', 'OOO...... XXOOOOO.. X.XXOXO.. ......O..'],
      [1, 'kill E1', 'XXX...... OOX...... .OXXXX... ..OOOX... .X..OX...'],
      [1, 'live C2', 'OOOO..... OXXOOO... X.XOXO... .....O...'],
      [1, 'kill D1', 'XXXX..... .O.X..... .XOXX.... O.OOX.... ...OX....'],
      [1, 'live E1', 'OOO...... X.OOOO... .X.XXO... O...XO...'],
      [2, 'kill B2', 'XXXXXX... OOOOOX... XOO.OX... ...X.X...'],
      [2, 'live B2', 'OO....... XOOOO.... .XXXOO... .X.X.O... .O..OO...'],
      [2, 'live B2', 'OOOOO.... XXXXOOO.. .X..X.O.. O.O.XOO..'],
      [2, 'kill A4', 'XXXXX.... OOOOXX... ..X..X... ..O.OX... ..O.OX...'],
      [2, 'kill D1', 'XXXXX.... OOOOX.... O.OOX.... ...OXX... O..O.X...'],
      [2, 'live A3', 'OOOO..... XXXO..... X.XOOO... O..XXO... ....XO...'],
      [2, 'live B3', 'OOOO..... XXXOO.... .XOXO.... ...XOO... O.O.XO...'],
      [2, 'kill C1', 'XXX...... .OXXX.... O.OOXX... ....OX... ..OOOX...'],
      [2, 'live D2', 'OOOOO.... XXXXO.... ...XOOO.. X...X.O..'],
      [2, 'kill D1', 'XXXXXX... OO.OOXX.. ....OXX.. ...OOOX..'],
      [3, 'live A3', 'OOOOOO... XXX..O... ....XO... XO.XOO...'],
      [3, 'kill B1', 'XXXXX.... O.OOX.... ...OX.... ..O.X.... XOOXX....'],
      [3, 'kill F1', '.XXXXXX.. XX.OOOX.. OO...OX.. .....OX..'],
      [3, 'kill B2', 'XXXX..... O.OX..... ..OXXX... .OO..X... X..OXX...'],
      [3, 'live F1', 'OO....... XOOOO.... .XXXOOO.. ....XXO.. .....XO..'],
      [3, 'live B3', 'OOOOOO... .XXXXOO.. X..O.XO.. X...X.O..', { above: 'OOOO..... .O.O.....' }],
      [
        3,
        'live D1',
        'OOO...... X.OOO.... OX.XO.... ...XO.... O..XO....',
        { above: 'OOOO..... .O.O.....' },
      ],
      [
        3,
        'kill E1',
        '.XXX..... XXOXXX... OO.OOX... ....OX... ....OX...',
        { above: 'XXXX..... X..X.....' },
      ],
      [3, 'live C2', 'OOOOO.... OXXOO.... ...XOO... ..XXXO... .....O...'],
      [3, 'kill A1', 'XXXXX.... OOO.XXXX. O..O.OOX. O......X.'],
    ]),
  },
  {
    id: 'seki',
    title: 'Seki',
    task: 'Black to play. Make a seki.',
    problems: problems([
      [1, 'race C1 F1', '..OOOXXXX OOOXXOOOX OXXX.OOOX O.XX.O..X'],
      [1, 'live G1', '..OOOOO.. .OOXXXO.. .OX..XOO. .OX.OXXO. .OXX..XO.'],
      [1, 'race C1 G1', 'OOOOXXXXX .XXXOOOOX OOX...O.X'],
      [2, 'live D1', 'OOOO..... XXXOOOO.. X.OXXXO.. ....OXO.. .O.XXXO..'],
      [2, 'race C1 F1', 'OOOOXX... OXXXOXXX. OXX.OOOX. O.X..O.X.', { goal: 'live C1' }],
      [2, 'live F1', '..OOOOO.. ..O.XXO.. OOO..XO.. OXXX.XO.. O...OXO..'],
      [2, 'live A2', 'OOOOOO... OXXXXO... XXO.XO... XX...O... .OO.XO...'],
      [3, 'live F1', 'OOOO..... XXXO..... ..XOOOO.. ...XXXO.. .OO..XO..'],
      [
        3,
        'live E2',
        'OOOO..... XXXOOO... X.XXXO... O...XOO.. .O...XO..',
        { rows: 'OOOO..... XXXOOO... X.XXXO... OO..XOO.. .....XO..' },
      ],
      [
        3,
        'race A2 D2',
        'OOOXXXX.. XXXOOOX.. X..O..X.. ......X..',
        { above: '..OX..... ..OX..... ..OX.....' },
      ],
    ]),
  },
  {
    id: 'races',
    title: 'Capture races',
    problems: problems([
      [0, 'race C1 F1', 'OOOOXXXX. OXXXOOOX. O.XX.O.X.'],
      [0, 'race C1 E1', '..OXXXX.. .OO.OOX.. OOXXOXX.. O.X.O.X..'],
      [0, 'race B1 E1', 'OOOOXXX.. OXXXOOX.. OX..O.X..', { above: '...OX.... ...OX....' }],
      [0, 'race A1 D1', 'OO....... XOOXXXX.. XXXOOOX.. X..O.XX..', { above: '.OO......' }],
      [
        1,
        'race B2 E1',
        'OOOXX.... OXXOXXX.. OXXOOOX.. X...O.X..',
        { above: '..OX..... ..OX..... ..OX.....' },
      ],
      [
        1,
        'race B1 D1',
        'OOOXXXXX. XXXOOO.X. .X.OO.OX.',
        { above: '..OX..... ..OX..... ..OX.....' },
      ],
      [1, 'race D1 H1', '.OOOOXXXX OOXXXOOOX O..X...OX', { above: '....OX... ....OX...' }],
      [1, 'race B2 E2', 'OOOOXXX.. OOX.OOX.. OXXXOOX.. O.....X..'],
      [
        2,
        'race D1 F1',
        'OOOOOXX.. OX...OXXX OXXXXO.OX O..X.O..X',
        { above: '....OX... ....OX...' },
      ],
      [
        2,
        'race A1 E2',
        'OOOOXXX.. XXX.OOX.. X.XXO.XX. X.X..O.X.',
        { above: '...OX.... ...OX....' },
      ],
      [
        2,
        'race A2 D2',
        'OOOXXX... XOO.OXX.. XXXOOOX.. ...X..X..',
        { above: '..OX..... ..OX..... ..OX.....' },
      ],
      [2, 'race C2 E1', '.OOOXX... .OXX.XXXX OOXXOOOOX O...O.O.X'],
      [3, 'race A2 E2', 'OO.OXX... XOOO.XXX. XXXXOOOX. .......X.'],
      [3, 'race C2 E2', '..OOXX... OOOXOXXXX X.XXOOOOX ........X'],
    ]),
  },
];
