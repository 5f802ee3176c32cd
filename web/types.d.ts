// What the page reads of the server's answers, which docs/http.md describes.

type Colour = 'B' | 'W';

interface Terms {
  opponent: 'computer' | 'friend' | 'local';
  level: number | null;
  rank: string | null;
  board: string;
  rules: string;
  komi: number;
  handicap: number;
  clock: string;
  coords: 'standard' | 'book';
  hints: boolean;
  teaching: boolean;
}

interface Clock {
  left: number;
  overtime: boolean;
  running: boolean;
  periods?: number;
  stones?: number;
}

interface Player {
  name: string;
  computer: boolean;
  seated: boolean;
  prisoners: number;
  hints: number;
  accepted: boolean;
  may_undo: boolean;
  undo_moves: number;
  clock: Clock | null;
}

interface Move {
  colour: Colour;
  point: string;
  captured: number;
  lost: number;
}

interface Count {
  notes: Record<string, string>;
  result_text: string;
  dead: string[];
  black_territory: string[];
  white_territory: string[];
  black: Record<string, number>;
  white: Record<string, number>;
}

interface Position {
  stones: string;
  to_play: Colour;
  moves: number;
  last: Move | null;
  ko: string | null;
  atari: string[];
}

interface Correction {
  title: string;
  text: string;
  before: Position;
  better: string;
  better_line: string[];
  points: string[];
  line: string[];
}

interface Game extends Position {
  id: string;
  version: number;
  stamp: number;
  phase: 'waiting' | 'handicap' | 'play' | 'judging' | 'count' | 'over' | 'gone';
  created: number;
  terms: Terms;
  handicap_left: number;
  button_move: number;
  black: Player;
  white: Player;
  resumed_by: Colour | null;
  undo_declined_by: Colour | null;
  undo_asked_by: Colour | null;
  count: Count | null;
  marked: { by: Colour; dead: boolean; stamp: number; stones: string[] }[];
  objection: string | null;
  correction: Correction | null;
  may_estimate: boolean;
  seat_version: number;
  may_restore: boolean;
  paused: boolean;
  result: string | null;
  result_text: string | null;
  rating: GameRating | null;
  rematch_offered_by: Colour | null;
  rematch: string | null;
  trouble: string | null;
  sgf?: string;
  maker?: number | null;
}

/** A game as an answer to someone with a token. */
interface OwnGame extends Game {
  you: Colour[];
  invitation?: string;
  invited?: Colour;
}

interface Verdict {
  stage: 'finished' | 'unfinished' | 'midway';
  unsealed: string[];
  left_to_play: string[];
  doubts: string[];
  groups: {
    title: string;
    status: string;
    stones: string[];
    doubtful: boolean;
    dead: boolean;
    text: string;
    basis_text: string;
    reason: string;
  }[];
}

interface Step {
  number: number;
  move: Move | null;
  changes: [point: number, stone: string][];
}

interface Point {
  name: string;
  label: string;
  x: number;
  y: number;
  star: boolean;
  cell?: [column: number, row: number, layer: number];
}

interface Layout {
  shape: 'grid' | 'cylinder' | 'torus' | 'hexagonal' | 'triangular' | '3d' | 'graph';
  columns: string[];
  rows: number;
  points: Point[];
  lines: [number, number][];
}

interface Preset {
  name: string;
  title: string;
  caveat: string | null;
  komi: number;
  handicap_komi: number;
  options: Record<string, string>;
}

interface Server {
  url: string | null;
  port: number;
  max_level: number;
  ranks: string[];
  presets: Preset[];
  options: { name: string; meaning: string; values: string[] }[];
}

interface Question {
  position: Position;
  expects: 'move' | 'points' | 'word' | 'number';
  choices: string[];
  about: string[];
  dead: string[];
}

interface Grade {
  mark: 'right' | 'so-far' | 'wrong' | 'unknown';
  reason: string;
  illegal: boolean;
  line: string[];
  position: Position;
  reply: Position | null;
  count: Count | null;
  refuted: boolean;
  why: Why | null;
}

interface Why {
  positions: Position[];
  ending: string;
  points: string[];
}

interface StudyNode {
  parent: number;
  number: number;
  to_play: Colour;
  prisoners: [black: number, white: number];
  changes: [point: number, stone: string][];
  move?: Move;
  ko?: string;
  illegal?: string;
  comment?: string;
  marks?: [point: string, mark: string][];
  labels?: [point: string, text: string][];
  dead?: string[];
  pointers?: [from: string, to: string, hasHead: boolean][];
}

type InfoText =
  'name' | 'black_name' | 'black_rank' | 'white_name' | 'white_rank' | 'event' | 'date' | 'result';

interface StudyState {
  id: string;
  title: string | null;
  stamp: number;
  yours: boolean;
  may_undo: boolean;
  may_redo: boolean;
  keys: number[];
  warnings: string[];
  info: Pick<Terms, 'board' | 'rules' | 'komi' | 'handicap'> & Record<InfoText, string | null>;
  nodes: StudyNode[];
}

/** After an edit, with the key of the node to show next. */
interface EditedStudy extends StudyState {
  key: number;
}

type ListedGame = { game: number } & Partial<Record<InfoText, string>>;

/** A study with its layout. A new one also has a token, and lists the games in its file. */
interface WholeStudy extends StudyState {
  layout: Layout;
  token?: string;
  games?: number;
  game?: number;
  collection?: ListedGame[];
  reviewed?: boolean;
}

interface StudyEvent {
  id: string;
  gone: boolean;
  stamp: number;
  title: string | null;
  shown: number | null;
}

/** What a move lost, in points, and the engine's choice in its place. */
interface Loss {
  loss?: number | null;
  best_move?: string | null;
  isUnsure?: boolean;
  isDecided?: boolean;
}

/** Here and in a review, a lead is Black's. */
interface Analysis extends Loss {
  lead: number;
  by: 'network' | 'playouts';
  best: { point: string; lead: number; line: string[] }[];
  ownership: number[];
}

/** Why a move was a mistake. Its line begins in the position before it. */
interface Reason {
  move: number;
  kind: string;
  title: string;
  text: string;
  points: string[];
  line: string[];
}

interface PhaseLoss {
  moves: number;
  mean_loss: number | null;
}

interface ReviewSoFar {
  colour: Colour | null;
  reasons: Reason[];
  phases: Record<Colour, PhaseLoss[]>;
  progress: string;
  done: number;
  complete: boolean;
  start: number | null;
  moves: [lead: number | null, loss: number | null, bestMove: string | null][];
  mistakes: number[];
  /** At the start, and after each move. */
  uncertainty: (number | null)[];
  unsure: number[];
  missed: { move: number; point: string; misses: number; first: number; last: number }[];
  decided: [first: number, last: number][];
  stopped: boolean;
  source: 'engine' | 'file' | 'comments';
  kept: boolean;
  warning: string | null;
}

interface Finding {
  to_play: Colour;
  outcome: string;
  words: string;
  basis: 'guess' | 'estimate' | 'conditional' | 'proof';
  move: string | null;
  assumed_safe: string[];
}

interface Solution {
  status: string;
  status_basis: Finding['basis'];
  no_race: boolean;
  findings: Finding[];
  position: Position;
  reply?: Position | null;
}

interface ProblemSet {
  id: string;
  title: string;
  yours: boolean;
  problems: {
    number: number;
    checked: boolean;
    flaw: string | null;
    solved: boolean;
    goal: string | null;
    to_play: Colour;
    guessed: boolean;
  }[];
  pupils?: {
    number: number;
    name: string;
    attempts: [problem: number, solved: 0 | 1, mistakes: number][];
  }[];
}

interface Collection {
  id: string;
  name: string;
  games: number;
  bytes: number;
  offered: boolean;
}

/** In a search's list it also has where the position stood. */
interface CollectionGame extends Record<Exclude<InfoText, 'name'>, string | null> {
  index: number;
  board: string;
  move?: number;
  area?: string;
  swapped?: boolean;
}

type YearCounts = [year: number, count: number][];

/** For the player of that colour. */
interface Outcomes {
  colour: Colour;
  count: number;
  wins: number;
  losses: number;
}

interface Continuation extends Outcomes {
  point: string;
  after_tenuki: number;
  players: { name: string; count: number }[];
  years: YearCounts;
}

interface SearchResult {
  games: number;
  searched: number;
  black_wins: number;
  white_wins: number;
  years: YearCounts;
  tenuki: Outcomes[];
  continuations: Continuation[];
  hits: CollectionGame[];
}

// The page's own.

type Action = import('./shared/button-row.js').Action;
type Area = import('./study/area.js').Area;
type Attributes = import('./shared/dom.js').Attributes;
type Board = import('./board/board.js').Board;
type Box = import('./board/geometry.js').Box;
type Edit = import('./study/outbox.js').Edit;
type GameSession = import('./game/session.js').GameSession;
type Geometry = import('./board/geometry.js').Geometry;
type Picture = import('./board/picture.js').Picture;
type Place = import('./board/geometry.js').Place;
type Scene = import('./board/picture.js').Scene;
type Spot = import('./board/geometry.js').Spot;
type Stoppable = import('./shared/stopping.js').Stoppable;
type Study = import('./study/study.js').Study;

type Child = Node | string | number | null | undefined | false;

/** One tab beside a study's board. While it is open, it draws the board and gets its picks. */
interface Pane {
  title: string;
  element: HTMLElement;
  /** Updates its text, and returns what the board shows and what a pick would do. */
  draw(scene: Scene): [Scene, import('./board/board.js').PickMode];
  pick(point: string): void;
  /** Is called when another tab is opened in its place. */
  close?(): void;
}

interface Lesson {
  id: string;
  title: string;
  blurb: string;
  steps: LessonStep[];
  /** The topic of the problems that it leads on to. */
  practice?: string;
}

interface LessonStep {
  text: string[];
  task: string;
  /** The lowest rows of a square board. */
  rows?: string[];
  /** In place of rows. */
  board?: string;
  rules?: string;
  komi?: number;
  handicap?: number;
  moves?: string;
  goal: string;
  /** Of those that the server offers, the ones that have been taught. */
  choices?: string[];
  /** After a wrong answer, and after a right one. */
  hint?: string;
  praise: string;
}

/** Makes a screen from the words of its address. The signal says when the screen is left. */
type ScreenMaker = (words: string[], signal: AbortSignal) => Promise<Page>;

interface Page {
  title: string;
  content: HTMLElement;
  focus?: HTMLElement | SVGElement;
}

/** What comes from the event stream. */
type StreamEvent = { game: Game } | { study: StudyEvent } | { online: boolean };

/** What a tab subscribes to. */
type Topic = { kind: 'games' | 'studies'; id: string };

/** What a game against the computer does for the player's rating. */
interface GameRating {
  counts: boolean;
  text: string;
  key: string;
  result: string | null;
}

/** A player's rating, results and next game, which docs/coach.md describes. */
interface Standing {
  rating: {
    points: number;
    deviation: number;
    rank: string;
    text: string;
    range: [string, string];
  } | null;
  games: number;
  step: number | null;
  steps: number;
  next: { text: string; lesson: string; terms: { board: string; colour: Colour } };
  history: [time: number, points: number, deviation: number][];
  recent: {
    line: number;
    time: number;
    rated: boolean;
    outcome: 'won' | 'lost' | 'drew';
    text: string;
    change: string;
  }[];
  unread: number[];
  scale: [rank: string, points: number][];
}
