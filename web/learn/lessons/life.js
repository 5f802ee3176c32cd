// The lessons on life and death.

const STATUSES = ['alive', 'dead', 'unstable'];
const BULKY_FIVE = ['XXXX...', 'OOOXX..', '..OOX..', '...OX..'];
const SEKI = ['.O.OX..', 'OOOOXXX', '...OX..', '.OOOXX.', '.OXXOX.', '.OX.OX.', '.OX.OX.'];
const SHARED_LIBERTY = ['OOOOXXXXX', 'OXXXOOOOX', 'O..X.O..X'];

/** @type {Lesson[]} */
export const LIFE = [
  {
    id: 'eyes',
    practice: 'life',
    title: 'Two eyes',
    blurb: 'A group that can never be captured',
    steps: [
      {
        text: [
          'Chains of one colour that live or die together are a group.',
          'Empty space inside a group is an eye. One eye does not keep a group safe, as you saw. This one has two.',
        ],
        task: 'Try to fill one of White’s eyes.',
        rows: ['XXXXXX.', 'OOOOOX.', 'O.O.OX.'],
        goal: 'illegal suicide',
        hint: 'They are on the bottom line.',
        praise: 'Nobody can fill both at once, so a group with two real eyes cannot be captured.',
      },
      {
        text: ['Three points in a row are one eye, until a stone divides them.'],
        task: 'Make the black group live.',
        rows: ['OOOOOO.', 'XXXXXO.', 'X...XO.'],
        goal: 'live B2',
        hint: 'Leave a point on each side of your stone.',
        praise: 'The point that decides is called the vital point.',
      },
      {
        text: ['Your opponent’s vital point is often yours too.'],
        task: 'Stop White from making two eyes.',
        rows: ['XXX....', 'OOXX...', '.OOX...', '..OX...'],
        goal: 'kill B2',
        hint: 'Where would White play to live?',
        praise:
          'That is a killing move inside an eye (nakade). White may capture it, and still has only one eye.',
      },
      {
        text: [
          'An eye is false if its owner can be made to fill it: the stones round it are cut apart, and some of them need that point to get out of atari.',
        ],
        task: 'Make one of White’s eyes false.',
        rows: ['XXXXX..', 'OOO.X..', '.O.OX..'],
        goal: 'kill B2',
        hint: 'The stone at D1 is not yet joined to the rest.',
        praise: 'To save D1, White would have to fill the eye.',
      },
    ],
  },
  {
    id: 'status',
    practice: 'life',
    title: 'Alive, dead or unstable',
    blurb: 'Judging a group',
    steps: [
      {
        text: [
          'A group is alive if it cannot be captured even when the opponent moves first. It is dead if it cannot be saved even when its owner does. If whoever moves first decides, it is unstable.',
        ],
        task: 'What is the white group?',
        rows: ['XXXXXXX', 'OOOOOOX', 'O....OX'],
        goal: 'status B2',
        choices: STATUSES,
        hint: 'If Black takes one of the middle points, White takes the other.',
        praise: 'White need not add a move here.',
      },
      {
        text: ['The shape of the space matters as much as its size.'],
        task: 'What is the white group?',
        rows: ['XXXX...', 'OOOX...', '..OX...', '..OX...'],
        goal: 'status C2',
        choices: STATUSES,
        hint: 'Any white move inside leaves three points, and Black takes the middle one.',
        praise: 'Neither player should spend a move on it.',
      },
      {
        text: ['Five points this time.'],
        task: 'What is the white group?',
        rows: BULKY_FIVE,
        goal: 'status C2',
        choices: STATUSES,
        hint: 'One of the five points touches three of the others.',
        praise: 'Unstable groups are where the urgent moves are.',
      },
      {
        text: ['It is Black’s turn.'],
        task: 'Kill the white group.',
        rows: BULKY_FIVE,
        goal: 'kill C2',
        hint: 'Take the point that touches three of the others.',
        praise: 'A dead group need not be captured. It comes off at the end.',
      },
    ],
  },
  {
    id: 'seki',
    practice: 'seki',
    title: 'Seki',
    blurb: 'Living together',
    steps: [
      {
        text: [
          'The two inner chains have no eyes, and share their liberties. Here whoever fills one gets captured, so nobody does, and both chains live. That is seki.',
        ],
        task: 'What is the marked chain?',
        rows: SEKI,
        goal: 'status C2',
        choices: ['dead', 'unstable', 'seki'],
        hint: 'Picture a black stone at D1, and then a white one.',
        praise: 'A seki stays on the board to the end.',
      },
      {
        text: ['White has one liberty more than before, and threatens to capture.'],
        task: 'Save the marked black chain by making a seki.',
        rows: ['.O.OX..', 'OOOOXXX', '...OX..', '.OOOXX.', '.OXXOXX', '.OX.O.X', '.OX.OXX'],
        goal: 'race C2 E2',
        hint: 'Leave the shared liberties alone.',
        praise: 'Neither side can capture now, so both chains live.',
      },
      {
        text: ['The shared liberties of a seki are nobody’s territory.'],
        task: 'How many points of territory has Black?',
        rows: SEKI,
        goal: 'territory B',
        hint: 'Count only the right side, both parts of it.',
        praise: 'The points at D1 and D2 count for neither.',
      },
    ],
  },
  {
    id: 'races',
    practice: 'races',
    title: 'Capture races',
    blurb: 'When only one of two can live',
    steps: [
      {
        text: [
          'Neither marked chain can make eyes or run, so each must capture the other: a capture race (semeai). With equal liberties, and none shared, whoever starts wins.',
        ],
        task: 'Win the race.',
        rows: ['..OX.X.', 'OOOXXXX', '..OX...', '..OX...', 'OOOXXX.', 'OXXOOX.', '.......'],
        goal: 'race C2 D2',
        hint: 'Take a liberty of White’s with every move.',
        praise: 'You won by one move.',
      },
      {
        text: ['Before a race, count. A liberty that both chains touch is shared.'],
        task: 'Pick every liberty of the marked chain.',
        rows: SHARED_LIBERTY,
        goal: 'liberties F2',
        hint: 'All are on the bottom line.',
        praise: 'Two are on the outside, and E1 is shared.',
      },
      {
        text: ['Filling a shared liberty costs you one too. So begin on the outside.'],
        task: 'Win the race.',
        rows: SHARED_LIBERTY,
        goal: 'race C2 F2',
        hint: 'Start next to your own wall, and keep E1 for last.',
        praise: 'Outside liberties first, shared ones last.',
      },
    ],
  },
];
