// `tengen check`, `score`, `solve` and `review` with --json, on the public interface of the package.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { tengen } from './installed.js';

const { GameRecord, TengenError, ruleSets } = tengen;
const RULE_OPTIONS = Object.keys(ruleSets()[0].options);
const SWITCHES = ['json', 'all', 'strict'];

function parse(words) {
  const [flags, paths] = [{}, []];
  for (let i = 0; i < words.length; i++) {
    const name = words[i].match(/^--(.+)/)?.[1];
    if (name) flags[name] = SWITCHES.includes(name) || words[++i];
    else paths.push(words[i]);
  }
  return { flags, paths };
}

const number = (text) => text && Number(text);

function rulesOf(flags) {
  const changes = RULE_OPTIONS.filter((name) => name in flags).map(
    (name) => `${name}=${flags[name]}`,
  );
  return { rules: [flags.rules ?? '', ...changes].join(' '), komi: number(flags.komi) };
}

const COMMANDS = {
  check: (record, flags) => record.check(rulesOf(flags)),
  score: (record, { dead, model, ...flags }) =>
    record.count({
      ...rulesOf(flags),
      network: model,
      dead: ['auto', 'none'].includes(dead) ? dead : dead?.split(','),
    }),
  solve: (record, flags) =>
    record.solve({
      at: flags.at,
      race: flags.race?.split(','),
      capture: flags.capture,
      toPlay: flags['to-play'],
      try: flags.try?.split(','),
      all: flags.all,
      move: number(flags.move),
      time: number(flags.time),
      nodes: number(flags.nodes),
      network: flags.model,
    }),
  review: (record, flags) => record.review({ ...rulesOf(flags), visits: number(flags.visits) }),
};

const filesIn = (path) =>
  path !== '-' && statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

function failure(error) {
  if (error instanceof TengenError) return { error: error.message };
  throw error;
}

/** The objects that the program would print. `input` gives the bytes of standard input. */
export async function runCommand([command, ...words], input) {
  const { flags, paths } = parse(words);
  const lines = [];
  for (const file of paths.flatMap(filesIn)) {
    const games = [];
    const records = GameRecord.readAll(file === '-' ? input() : readFileSync(file), {
      encoding: flags.encoding,
      strict: flags.strict,
      onError: (error, game) => games.push({ file, game, ...failure(error) }),
    });
    const isWanted = (game) => !flags.game || game === Number(flags.game);
    for (const record of records.filter((each) => isWanted(each.number))) {
      const answer = await (async () => COMMANDS[command](record, flags))().catch(failure);
      games.push({ file, game: record.number, ...answer });
    }
    lines.push(...games.filter(({ game }) => isWanted(game)).sort((a, b) => a.game - b.game));
  }
  return lines;
}
