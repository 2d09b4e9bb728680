// The marking view: one submission at a time, and a key for everything.
/* global course, part, make, readChanges, takeOverReleasedEdits, saveSheet, showSavingState, watchEdition */
/* global newMark, contentOf, countedMarks, isStale, worthOf, changeMarks, removeMark, toggleLevel */
/* global taskCount, taskNotices, settleFirstTask, confirmMarks, markText */
/* global loadWork, showListing, showRemarks, lineOf, askRemark, remarkDialog */
'use strict';

readChanges();
takeOverReleasedEdits();

const submissions = course.people.filter(({work, slug}) => work === slug);
const queue = course.people.filter((person) => person.work === person.slug || taskCount(person) > 0);
const levels = course.rubric.flatMap((criterion) => criterion.levels.map((level) => ({criterion, ...level})));
const chooser = /** @type {HTMLSelectElement} */ (part('chooser'));
/** @type {{at: number, line: number, rows: HTMLElement[], found: Work['found']}} */
const shown = {at: 0, line: 1, rows: [], found: []};
// Only a TA who came to the list of students by the keyboard means their keys for it.
let chooserWasClicked = false;

/**
 * @param {number} points
 * @returns {number}
 */
function rounded(points) {
  return Math.round(points * 100) / 100;
}

/**
 * With a rubric, that takes a level of each criterion.
 * @param {Person} person
 * @returns {boolean}
 */
function isMarked(person) {
  const marks = countedMarks(person).filter((copies) => !isStale(person, copies)).flat();
  return marks.length > 0 && course.rubric.every(({id}) => marks.some((mark) => mark.criterion === id));
}

/**
 * @param {(person: Person) => void} change
 * @returns {void}
 */
function changeStudent(change) {
  change(queue[shown.at]);
  showMarks();
}

/**
 * @param {number} at In `levels`.
 * @returns {void}
 */
function chooseLevel(at) {
  if (!levels[at]) return;
  const {criterion, remark, costs} = levels[at];
  changeStudent((person) => toggleLevel(person, newMark(person, {note: remark, points: `${-costs}`, criterion: criterion.id})));
}

/**
 * @param {Line} line 0 for the whole program.
 * @returns {void}
 */
function addRemark(line) {
  const person = queue[shown.at];
  askRemark(line ? `Remark on line ${line}` : 'General remark', (note, points) => {
    const mark = newMark(person, {note, points, line});
    if (countedMarks(person).some(([other]) => contentOf(other) === contentOf(mark))) return 'This student has that very remark already.';
    changeStudent(() => changeMarks(person, [], mark));
    return '';
  });
}

/**
 * @param {Person} person
 * @returns {void}
 */
function removeRemarkOnLine(person) {
  const last = countedMarks(person).filter(([{line}]) => line === lineOf(shown.rows[shown.line - 1])).pop();
  if (last) removeMark(person, last);
}

/**
 * @param {Person} person
 * @param {Mark[]} copies
 * @returns {HTMLElement}
 */
function givenItem(person, copies) {
  const [mark] = copies;
  const remove = make('button', 'no-print', 'Remove');
  remove.onclick = () => changeStudent(() => removeMark(person, copies));
  const about = [mark.file && `from ${mark.file}`, isStale(person, copies) && 'for another file'].filter(Boolean).join(', ');
  return make('li', '', make('b', '', mark.points && `${rounded(worthOf(person, mark))} `), markText({...mark, points: mark.check && mark.points}), ' ',
    make('span', 'quiet', about), ' ', remove);
}

/** @returns {void} */
function showMarks() {
  const person = queue[shown.at];
  const counted = countedMarks(person);
  const adjustment = counted.reduce((sum, [mark]) => sum + worthOf(person, mark), person.ofGroup);
  part('total').textContent = !person.work ? 'Nothing was handed in.' : person.status.startsWith('error') ? 'The grader failed, so there is no score yet.' :
    `${person.status}. The checks gave ${rounded(person.checked)}. With the marks: ${rounded(Math.max(0, person.checked + adjustment))} of ${course.maximum}.`;
  part('tasks').replaceChildren(...taskNotices(person, showMarks));
  /** @type {(copies: Mark[], level: typeof levels[number]) => boolean} */
  const isLevel = (copies, level) => copies[0].criterion === level.criterion.id && copies[0].note === level.remark &&
    copies[0].points === `${-level.costs}` && !isStale(person, copies);
  part('rubric').querySelectorAll('button').forEach((button, at) => {
    button.setAttribute('aria-pressed', `${counted.some((copies) => isLevel(copies, levels[at]))}`);
  });
  part('given').replaceChildren(...counted.filter((copies) => !levels.some((level) => isLevel(copies, level))).map((copies) => givenItem(person, copies)));
  const onLines = counted.filter((copies) => !isStale(person, copies)).map(([mark]) => ({line: mark.line, text: markText({...mark, line: 0}), byHand: true}));
  showRemarks(shown.rows, [...onLines, ...shown.found.map((remark) => ({...remark, byHand: false}))]);
  const tasks = queue.reduce((sum, one) => sum + taskCount(one), 0);
  part('progress').textContent = `${submissions.filter(isMarked).length} of ${submissions.length} marked; ${tasks} ${tasks === 1 ? 'task' : 'tasks'} left.`;
  showSavingState();
}

/**
 * @param {number} line
 * @returns {void}
 */
function goToLine(line) {
  shown.rows[shown.line - 1]?.classList.remove('current');
  shown.line = Math.max(1, Math.min(line, shown.rows.length));
  shown.rows[shown.line - 1]?.classList.add('current');
}

/**
 * If the TA has scrolled away from the chosen line, the choice follows them.
 * @param {number} lines
 * @returns {void}
 */
function moveCursor(lines) {
  /** @type {(row: HTMLElement) => boolean} */
  const isInSight = (row) => row.getBoundingClientRect().bottom > 0 && row.getBoundingClientRect().top < innerHeight;
  const inSight = shown.rows.filter(isInSight);
  const follows = inSight.length > 0 && !inSight.includes(shown.rows[shown.line - 1]);
  goToLine(follows ? shown.rows.indexOf(inSight[Math.floor(inSight.length / 2)]) + 1 : shown.line + lines);
  if (!follows) shown.rows[shown.line - 1]?.scrollIntoView({block: 'nearest'});
}

/**
 * @param {number} at In `queue`.
 * @returns {Promise<void>}
 */
async function goTo(at) {
  const person = queue[at];
  if (!person) return;
  Object.assign(shown, {at, line: 1, rows: [], found: []});
  chooser.selectedIndex = at;
  history.replaceState(null, '', `#${person.slug}`);
  part('who').textContent = `${at + 1} of ${queue.length}: ${chooser.options[at].text}`;
  part('listing').replaceChildren();
  showMarks();
  const work = await loadWork(person);
  if (shown.at !== at) return;
  Object.assign(shown, {rows: showListing(work), found: work?.found ?? []});
  shown.rows.forEach((row, index) => { row.onclick = () => goToLine(index + 1); });
  goToLine(1);
  showMarks();
  scrollTo(0, 0);
}

/**
 * @param {(person: Person) => boolean} isWanted
 * @returns {void}
 */
function goToNext(isWanted) {
  const turns = queue.map((_, step) => (shown.at + 1 + step) % queue.length);
  goTo(turns.find((at) => isWanted(queue[at])) ?? shown.at);
}

/**
 * A member of a group who has no task of their own leads to the group's work.
 * @returns {void}
 */
function goToAddress() {
  const named = course.people.find(({slug}) => `#${encodeURIComponent(slug)}` === location.hash);
  goTo(Math.max(0, queue.findIndex((person) => (named && queue.includes(named) ? person === named : person.slug === named?.work))));
}

/** @type {[key: string, button: string, action: () => unknown][]} */
const commands = [
  ['n', 'next', () => goTo(shown.at + 1)],
  ['p', 'previous', () => goTo(shown.at - 1)],
  ['u', 'unmarked', () => goToNext((person) => person.work === person.slug && !isMarked(person))],
  ['t', 'next-task', () => goToNext((person) => taskCount(person) > 0)],
  ['r', 'on-line', () => addRemark(lineOf(shown.rows[shown.line - 1]))],
  ['g', 'general', () => addRemark(0)],
  ['c', '', () => changeStudent(confirmMarks)],
  ['d', '', () => changeStudent(settleFirstTask)],
  ['s', 'save', () => changeStudent(saveSheet)],
  ['x', '', () => changeStudent(removeRemarkOnLine)],
  ['/', '', () => chooser.focus()],
];
/** @type {Record<string, number | undefined>} */
const moves = {j: 1, J: 1, ArrowDown: 1, k: -1, K: -1, ArrowUp: -1};

addEventListener('keydown', (press) => {
  if (remarkDialog.open || press.ctrlKey || press.metaKey || press.altKey) return;
  if (press.target === chooser && !chooserWasClicked) {
    if (press.key === 'Enter' || press.key === 'Escape') {
      press.preventDefault();
      chooser.blur();
    }
    return;
  }
  const command = commands.find(([key]) => key === press.key);
  const move = moves[press.key];
  const isDigit = /^[1-9]$/.test(press.key);
  if (!command && !move && !isDigit) return;
  press.preventDefault();
  // Space or Enter would press a button that kept the focus, perhaps for another student.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (command) command[2]();
  else if (move) moveCursor(press.shiftKey ? 10 * move : move);
  else chooseLevel(Number(press.key) - 1);
});
// For the same reason, a button that the mouse presses never takes the focus.
part('controls').addEventListener('mousedown', (press) => {
  if (!(press.target instanceof Element) || !press.target.closest('button')) return;
  press.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
for (const [, button, action] of commands) {
  if (button) part(button).onclick = action;
}
chooser.append(...queue.map(({student, id}) => make('option', '', id && id !== student ? `${student} (${id})` : student)));
chooser.onmousedown = () => { chooserWasClicked = true; };
chooser.onblur = () => { chooserWasClicked = false; };
chooser.onchange = () => {
  goTo(chooser.selectedIndex);
  if (chooserWasClicked) chooser.blur();
};
levels.forEach(({criterion, remark, costs}, at) => {
  if (criterion !== levels[at - 1]?.criterion) part('rubric').append(make('h3', '', criterion.title));
  const button = make('button', '', at < 9 ? make('kbd', '', `${at + 1}`) : '', ` ${remark} (${-costs})`);
  button.onclick = () => chooseLevel(at);
  part('rubric').append(button);
});
addEventListener('storage', () => changeStudent(readChanges));
addEventListener('hashchange', goToAddress);
watchEdition();
goToAddress();
