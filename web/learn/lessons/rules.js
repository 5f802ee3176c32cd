// The lessons on how stones are placed and captured.

const KO = ['.....O.', '.....XO', '..XO...', '.XO.O..', '..XO...', '.......', '.......'];

/** @type {Lesson[]} */
export const RULES = [
  {
    id: 'go',
    title: 'What Go is',
    blurb: 'The board, the stones and the aim',
    steps: [
      {
        text: [
          'Go comes from China, and is over 2,500 years old. A full board has 19 lines each way; most people begin on 9.',
          'Black and White take turns, Black first. A stone goes on a point where lines meet, the edge included, and never moves.',
        ],
        task: 'Place a black stone on any point.',
        board: '9',
        goal: 'play',
        praise: 'That is all there is to a move.',
      },
      {
        text: [
          'The aim is to surround more of the board than your opponent does. An empty area that only your stones border on is your territory. The edge serves as a wall.',
        ],
        task: 'Black’s wall has a gap. Close it.',
        rows: ['..X.O..', '..X.O..', '..X.O..', '....O..', '..X.O..', '..X.O..', '..X.O..'],
        goal: 'enclose 14',
        hint: 'Follow the black stones down column C.',
        praise: 'The small squares show whose each point is.',
      },
      {
        text: ['This game is over: all the borders are closed.'],
        task: 'How many empty points has Black surrounded?',
        rows: ['..XO...', '..XO...', '..XO...', '.XXOO..', '.XOO...', '.XO....', '.XO....'],
        goal: 'territory B',
        hint: 'Count the points where lines meet, not the squares, to the left of Black’s wall.',
        praise: 'White has more, and wins this one.',
      },
    ],
  },
  {
    id: 'liberties',
    title: 'Liberties',
    blurb: 'What keeps a stone on the board',
    steps: [
      {
        text: ['An empty point next to a stone, along a line, is a liberty of that stone.'],
        task: 'Pick every liberty of the marked stone.',
        rows: ['...X...', '.......', '.......', '.......'],
        goal: 'liberties D4',
        hint: 'No line runs diagonally.',
        praise: 'A stone needs at least one.',
      },
      {
        text: ['Fewer lines meet at the edge, and fewer still in a corner.'],
        task: 'Pick every liberty of the marked stone.',
        rows: ['X......'],
        goal: 'liberties A1',
        hint: 'Follow each line that leaves the stone.',
        praise: 'Stones at the edge are the easiest to catch.',
      },
      {
        text: [
          'Stones of one colour that are joined by lines form a chain. A chain shares all its liberties. An opposing stone takes one away.',
        ],
        task: 'Pick every liberty of the black chain.',
        rows: ['..OX...', '..XXO..', '.......', '.......', '.......'],
        goal: 'liberties D4',
        hint: 'Go round all three black stones.',
        praise: 'Its stones stand or fall together.',
      },
    ],
  },
  {
    id: 'atari',
    title: 'Atari',
    blurb: 'One liberty left',
    steps: [
      {
        text: ['A chain with only one liberty is in atari: it can be captured with the next move.'],
        task: 'Put the white stone in atari.',
        rows: ['...X...', '..XO...', '.......', '.......', '.......'],
        goal: 'atari D4',
        hint: 'It has two liberties. Fill either.',
        praise: 'Atari! White must now save the stone or give it up.',
      },
      {
        text: ['A stone in atari can often run: a longer chain may have more liberties.'],
        task: 'Save the black stone.',
        rows: ['...O...', '..OXO..', '.......', '.......', '.......'],
        goal: 'rescue D4',
        hint: 'Play on its last liberty.',
        praise: 'The new chain has three liberties.',
      },
      {
        text: ['One move can put two chains in atari, and usually only one can then be saved.'],
        task: 'Put both white stones in atari with one move.',
        rows: ['...X...', '..XO...', '.XO....', '.......', '.......', '.......'],
        goal: 'double-atari C4 D5',
        hint: 'Look for a liberty that both white stones share.',
        praise: 'That is a double atari.',
      },
    ],
  },
  {
    id: 'capture',
    title: 'Capture',
    blurb: 'Taking prisoners',
    steps: [
      {
        text: [
          'Fill the last liberty of a chain, and it comes off the board. Its stones are your prisoners.',
        ],
        task: 'Capture the white stone.',
        rows: ['...X...', '..XOX..', '.......', '.......', '.......'],
        goal: 'take D4',
        hint: 'Its last liberty is below it.',
        praise: 'The prisoner goes into the lid of your bowl.',
      },
      {
        text: ['A chain is captured whole.'],
        task: 'Capture the three white stones.',
        rows: ['...X...', '..XO...', '.XOOX..'],
        goal: 'take D2',
        hint: 'Go round the chain, and find the one empty point next to it.',
        praise: 'Three prisoners.',
      },
      {
        text: [
          'If every run can be met with another atari, the chain zigzags to the edge and dies there. This is a ladder.',
        ],
        task: 'Chase the marked stone until you capture it.',
        rows: ['...X...', '..XO...', '....X..', '.......', '.......'],
        goal: 'ladder D4',
        hint: 'Each move must be an atari that leaves it only two liberties when it runs.',
        praise: 'When a ladder is going to catch you, stop running at once.',
      },
    ],
  },
  {
    id: 'suicide',
    title: 'Suicide',
    blurb: 'Where you may not play',
    steps: [
      {
        text: [
          'A move that would leave your own chain with no liberty is suicide. The usual rules forbid it.',
        ],
        task: 'Find the empty point where Black may not play, and try it.',
        rows: ['...O...', '..O.O..', '...O...', '.......', '.......'],
        goal: 'illegal suicide',
        hint: 'Where would a black stone have no liberty?',
        praise: 'Black may play there only with a move that captures.',
      },
      {
        text: [
          'But captured stones come off first. A move that captures always has a liberty afterwards, so it is never suicide.',
        ],
        task: 'Capture the white stones.',
        rows: ['XXX....', 'OOX....', '.OX....'],
        goal: 'take B2',
        hint: 'Their last liberty is inside.',
        praise: 'With the white stones gone, yours has two liberties.',
      },
    ],
  },
  {
    id: 'ko',
    title: 'Ko',
    blurb: 'No going round in circles',
    steps: [
      {
        text: ['This shape is called a ko.'],
        task: 'Capture the marked stone.',
        rows: KO,
        goal: 'take C4',
        hint: 'It is in atari.',
        praise: 'But your own stone is now in atari in just the same way.',
      },
      {
        text: [
          'If White took back, and Black took again, the game would never end. So a ko may not be retaken at once.',
        ],
        task: 'You are White now. Try to take back.',
        rows: KO,
        moves: 'D4',
        goal: 'illegal ko',
        hint: 'The square marks the point.',
        praise: 'White has to play somewhere else first.',
      },
      {
        text: [
          'White made a threat elsewhere: an atari at E6. Black could have ended the ko by filling it, but chose to answer at F5.',
        ],
        task: 'You are White. Take the ko back.',
        rows: KO,
        moves: 'D4 E6 F5',
        goal: 'take D4',
        hint: 'The point that was forbidden is free again.',
        praise: 'Now it is Black who needs a ko threat.',
      },
    ],
  },
];
