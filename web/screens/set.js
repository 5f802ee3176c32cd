// A teacher's set of problems as a pupil sees it: #/set/ID, and one problem as #/set/ID/NUMBER.
import { badgeLink, exercisePage } from '../learn/exercise-page.js';
import { sendAnswer, sendStoredAnswers } from '../problems/answers.js';
import { taskText } from '../problems/goal-text.js';
import { pupilName, secretOf, setPupil } from '../problems/pupil.js';
import { teacherPage } from '../problems/teacher.js';
import { api, codeOf } from '../shared/api.js';
import { div, html, intro, labelled, link, setChildren, setText } from '../shared/dom.js';
import { load, loadOwned, storeOwned } from '../shared/storage.js';
import { sentence } from '../shared/wording.js';

/** What the next screen has to say about the one that it replaces. */
let notice = '';

/** @param {string} id @param {string} name @param {string} [token] @returns {Promise<ProblemSet>} */
const setFor = (id, name, token) =>
  api(`sets/${encodeURIComponent(id)}?${new URLSearchParams({ pupil: secretOf(name) })}`, {
    token,
  });

/** @param {ProblemSet} set @param {number} index */
const hrefOf = ({ id, problems }, index) => `#/set/${id}/${problems[index].number}`;

/** @param {ProblemSet} set @param {string} message @returns {Page} */
function pupilPage(set, message) {
  const name = html('input', {
    value: pupilName(),
    maxlength: 40,
    required: true,
    pattern: '.*\\S.*',
  });
  const progress = intro();
  const badges = div('badges');
  const begin = html('button', { class: 'primary' });
  function draw() {
    const { problems } = set;
    const solved = problems.filter(({ solved }) => solved).length;
    setText(
      progress,
      problems.length
        ? `You have solved ${solved} of ${problems.length}.`
        : 'There are no problems here yet.',
    );
    const links = problems.map(({ solved }, i) =>
      badgeLink(`Problem ${i + 1}`, i + 1, hrefOf(set, i), solved),
    );
    setChildren(badges, ...links);
    setText(begin, solved ? 'Continue' : 'Begin');
    begin.hidden = solved === problems.length;
  }
  // Another name is another pupil, with results of their own.
  let secret = secretOf(name.value);
  name.oninput = async () => {
    if (secret === (secret = secretOf(name.value))) return;
    set = { ...set, problems: set.problems.map((problem) => ({ ...problem, solved: false })) };
    draw();
    const wanted = secret;
    const theirs = wanted && (await setFor(set.id, name.value).catch(() => null));
    if (theirs && wanted === secret) ((set = theirs), draw());
  };
  badges.onclick = (event) =>
    name.reportValidity() ? setPupil(name.value) : event.preventDefault();
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setPupil(name.value);
    const open = set.problems.findIndex(({ solved }) => !solved);
    if (set.problems.length) location.assign(hrefOf(set, Math.max(0, open)));
  };
  draw();
  const content = html(
    'form',
    { class: 'page slim card stack', onsubmit },
    html('h1', {}, set.title || 'Problems'),
    message && html('p', { class: 'note' }, message),
    progress,
    labelled(
      'Your name',
      name,
      'The teacher sees it, with what you have solved. If it is not yours, type your own',
    ),
    badges,
    begin,
  );
  return { title: set.title || 'Problems', content };
}

/** @param {ProblemSet} set @param {number} index @param {string} message @param {AbortSignal} signal */
async function problemPage(set, index, message, signal) {
  const problem = set.problems[index].number;
  const checked = await api(`sets/${set.id}/check`, { body: { problem } });
  const { goal, best, flaw, comment, layout, stamp, ...markup } = checked;
  const name = pupilName();
  const body = { problem, stamp, ...(!set.yours && { pupil: secretOf(name), name }) };
  /** @type {Question} */
  const question = await api(`sets/${set.id}/try`, { body });
  /** @type {import('../learn/exercise.js').Task['grade']} */
  const grade = (moves, answer, onDelay) =>
    sendAnswer(set.id, { ...body, moves: moves.join(' '), answer }, onDelay).catch((error) => {
      if (/^(stale|no-problem)$/.test(codeOf(error)) && !signal.aborted) {
        const what = codeOf(error) === 'stale' ? 'changed this' : 'removed that';
        notice = `The teacher has ${what} problem, so your answer was not counted.`;
        dispatchEvent(new HashChangeEvent('hashchange'));
      }
      throw error;
    });
  /** @type {import('../learn/exercise.js').Task['askWhy']} */
  const askWhy = (moves, answer) =>
    api(`sets/${set.id}/try`, {
      body: { problem, stamp, moves: moves.join(' '), answer, why: true },
    });
  const note = /^(ko|seki)$/.test(best) ? ` A ${best} is the best there is.` : '';
  const ban = question.position.ko
    ? ` The ko at ${question.position.ko} cannot be retaken at once.`
    : '';
  const links = [
    !set.yours &&
      html('a', { href: `#/set/${set.id}`, class: 'pupil' }, 'Not ', html('bdi', {}, name), '?'),
    link(`#/set/${set.id}`, 'All problems'),
  ];
  return exercisePage(
    `Problem ${index + 1}`,
    links,
    [message, comment, flaw && `${sentence(flaw)} So no mistake is counted here.`].filter(Boolean),
    taskText(goal, question.position.to_play) + note + ban,
    {
      question,
      layout,
      markup,
      grade,
      askWhy,
      mayPass: /no move is needed/.test(flaw ?? ''),
      nextLinks: [
        set.problems[index + 1] ? ['Next', hrefOf(set, index + 1)] : ['Done', `#/set/${set.id}`],
      ],
    },
  );
}

/** @type {ScreenMaker} */
export async function setScreen([id, number, key], signal) {
  const token =
    (number === 'key' && encodeURIComponent(key)) ||
    loadOwned('set', id)?.token ||
    load('host', '');
  const message = notice || (await sendStoredAnswers(id));
  notice = '';
  const set = await setFor(id, pupilName(), token);
  if (set.yours && number === 'key') storeOwned('set', { id, token, title: set.title });
  const index = set.problems.findIndex((problem) => `${problem.number}` === number);
  if (index >= 0 && (set.yours || pupilName())) return problemPage(set, index, message, signal);
  if (number) history.replaceState(null, '', `#/set/${id}`); // a pupil's name comes first
  return set.yours ? teacherPage(set, token, signal) : pupilPage(set, message);
}
