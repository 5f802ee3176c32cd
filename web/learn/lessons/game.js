// The lessons on a whole game: how it ends, how it is made fair, and what to aim for.

const FINISHED = ['.OXO.X.', '.XXOOOO', 'XXXO...', '.XXO...', '..XOOOO', 'XXXXO..', '..XOO..'];

/** @type {Lesson[]} */
export const GAME = [
  {
    id: 'ending',
    title: 'Ending and counting',
    blurb: 'Passes, dead stones and both counts',
    steps: [
      {
        text: [
          'When you have nothing useful left to play, you pass. Two passes in a row end play. But close your borders first: an open area is nobody’s. Points between the two walls are neutral points (dame).',
        ],
        task: 'Play Black’s last useful move.',
        rows: ['..XO...', '..XO...', '..XO...', '.XXOO..', '..XXO..', '..XOO..', '...O...'],
        goal: 'enclose 13',
        hint: 'Look along the bottom edge.',
        praise: 'Now both players can pass.',
      },
      {
        text: [
          'The players then agree which stones are dead, and those come off as prisoners. If they cannot agree, they play on.',
        ],
        task: 'Pick the dead stones of both colours.',
        rows: FINISHED,
        goal: 'dead',
        hint: 'Each side has one stone with no room for two eyes.',
        praise: 'The points under them are territory too.',
      },
      {
        text: [
          'The Japanese count gives a point for each point of territory, and one for each prisoner. The faded stones are dead; none was captured earlier.',
        ],
        task: 'What is Black’s score?',
        rows: FINISHED,
        rules: 'japanese',
        komi: 0,
        goal: 'score B',
        hint: 'Count the whole left side, the point under the dead stone too, and add the prisoner.',
        praise: 'White is 5 ahead.',
      },
      {
        text: [
          'The Chinese count gives a point for each point of territory, and one for each living stone. Prisoners do not count.',
        ],
        task: 'What is Black’s score now?',
        rows: FINISHED,
        rules: 'chinese',
        komi: 0,
        goal: 'score B',
        hint: 'There are 8 points of territory. Add Black’s living stones.',
        praise: 'White is 5 ahead again. The two counts seldom differ by more than a point.',
      },
    ],
  },
  {
    id: 'komi',
    title: 'Komi and handicap',
    blurb: 'Making the game fair',
    steps: [
      {
        text: [
          'Moving first is an advantage, so White gets extra points, the komi: usually 6.5, or 7.5 by the Chinese count. The half prevents a tie. With a whole komi, a tie goes to White here.',
        ],
        task: 'The komi is 6.5, and there are no prisoners. Who wins?',
        rows: ['..OX...', '..OX...', '..OX...', '.OOXX..', '..OOX..', '..OXX..', '..OX...'],
        komi: 6.5,
        goal: 'winner',
        hint: 'Black has 18 points of territory.',
        praise: 'Black had more of the board, but not enough more.',
      },
      {
        text: [
          'A weaker player takes Black and starts with handicap stones, on the marked star points. White then moves first, and the komi is only 0.5. So players of different strength can have a close game.',
        ],
        task: 'You are White, giving four stones. Make the first move.',
        board: '9',
        handicap: 4,
        goal: 'play',
        praise: 'You can take a handicap against the computer, under More choices.',
      },
    ],
  },
  {
    id: 'strategy',
    title: 'First advice',
    blurb: 'What to aim for',
    steps: [
      {
        text: [
          'Territory is cheapest in a corner, dearer on a side, and dearest in the centre. So games start near the corners.',
        ],
        task: 'Black has two unfinished walls of five stones. Finish the one that is worth more.',
        rows: [
          '.........',
          '.O.......',
          '.....XX..',
          '.O..X..X.',
          '.....X...',
          'XX.......',
          '...X..O..',
          '...X...O.',
          '...X.....',
        ],
        goal: 'enclose 9',
        hint: 'In the corner, two edges serve as walls.',
        praise: 'The same six stones would surround 2 points in the centre.',
      },
      {
        text: ['Widen your territory. Build your walls as far out as you safely can.'],
        task: 'Close the gap so that Black gets the most.',
        rows: ['..X.O..', '..X.O..', '..X.O..', '..X.O..', '....O..', '..X.O..', '..X.O..'],
        goal: 'enclose 15',
        hint: 'A border may run diagonally.',
        praise: 'Games are often won by a single point.',
      },
      {
        text: [
          'Attack weak groups. One that is shut in and has no two eyes yet is weak: shrink its space from outside, and then take the vital point.',
        ],
        task: 'Kill the white group.',
        rows: ['XXXXXX.', 'OOOOOX.', '.....X.'],
        goal: 'kill C2',
        hint: 'Begin under White’s last stone, at the open end.',
        praise: 'Even an attack that fails often gains territory on the way.',
      },
      {
        text: [
          'Watch the life of your own groups. Before you take something small, ask whether anything of yours is unstable.',
        ],
        task: 'Play the most urgent move.',
        rows: ['.....XO', '.......', '.......', 'OOOOO..', 'OXXXOO.', 'XX.XXO.', 'X...XO.'],
        goal: 'live B2',
        hint: 'The stone in the top corner is worth little. Look at the marked group.',
        praise: 'You know all the rules. The rest comes from playing.',
      },
    ],
  },
];
