// The tasks of one student in the marking view, each with the buttons that settle it.
/* global make, withCode, changesOf, dropChange, currentMarks, rivalMarks, keepRival, staleKeys, isSettled, settle, contentOf */
/* exported taskCount, taskNotices, settleFirstTask, confirmMarks, markText */
'use strict';

/**
 * @param {Mark} mark
 * @returns {string}
 */
function markText(mark) {
  const points = mark.check ? `${mark.check} set to ${mark.points}.` : mark.points && `(${mark.points})`;
  return [mark.line ? `Line ${mark.line}:` : '', mark.note, points].filter(Boolean).join(' ');
}

/**
 * A key that is about marks has their ids between its slashes. To remove one of them answers it too.
 * @param {Person} person
 * @returns {Flag[]}
 */
function openFlags(person) {
  const current = currentMarks(person).map(({id}) => id);
  const gone = person.marks.map(({id}) => id).filter((id) => !current.includes(id));
  return person.flags.filter(({keys}) => keys.length === 0 ||
    keys.some((key) => !isSettled(person, key) && !key.split('/').some((id) => gone.includes(id))));
}

/** @type {(person: Person) => number} */
const taskCount = (person) => openFlags(person).length + Math.sign(rivalMarks(person).length) + Math.sign(staleKeys(person).length);

/**
 * @param {Person} person
 * @returns {void}
 */
function settleFirstTask(person) {
  const flag = openFlags(person).find(({keys}) => keys.length > 0);
  if (flag) settle(person, flag.keys);
}

/**
 * @param {Person} person
 * @returns {void}
 */
function confirmMarks(person) {
  if (staleKeys(person).length > 0) settle(person, staleKeys(person));
}

/**
 * @param {Person} person
 * @param {() => void} redraw
 * @returns {HTMLElement[]}
 */
function taskNotices(person, redraw) {
  /** @type {(key: string, text: string, action: () => void) => HTMLElement} */
  const button = (key, text, action) => {
    const made = make('button', 'no-print', key && make('kbd', '', key), key && ' ', text);
    made.onclick = () => { action(); redraw(); };
    return made;
  };
  const held = 'The score is left out of the import. ';
  const notices = [];
  const rivals = rivalMarks(person);
  if (rivals.length > 0) {
    const choices = rivals.filter((mark, at) => mark.removal || rivals.findIndex((other) => contentOf(other) === contentOf(mark)) === at).map((mark) =>
      make('li', '', mark.removal ? `Remove ${markText(mark) || 'the mark'}` : markText(mark), ' ',
        make('span', 'quiet', `from ${mark.file || (mark.copyOf ? 'a sheet that is applied' : 'this browser')}`), ' ', button('', 'Keep this', () => keepRival(person, mark))));
    notices.push(make('div', 'notice rivals', `Two people changed the same mark, so neither version counts. ${held}`, make('ul', '', ...choices)));
  }
  if (staleKeys(person).length > 0) {
    notices.push(make('p', 'notice stale', `Marks were given for another file. Remove those that no longer hold. ${held}`,
      button('c', 'The rest still hold', () => confirmMarks(person))));
  }
  const flags = openFlags(person);
  const first = flags.find(({keys}) => keys.length > 0);
  for (const flag of flags) {
    notices.push(make('p', 'notice', ...withCode(`${flag.problem} ${flag.step} ${flag.holds ? held : ''}`),
      flag.keys.length > 0 ? button(flag === first ? 'd' : '', 'Settle', () => settle(person, flag.keys)) : ''));
  }
  for (const {id, keys, saved} of changesOf(person)) {
    const flag = person.flags.find((one) => one.keys[0] === keys?.[0]);
    if (keys && !saved) {
      notices.push(make('p', 'quiet', ...withCode(`Settled: ${flag?.problem ?? 'the marks still hold.'} `), button('', 'Undo', () => dropChange(id))));
    }
  }
  return notices;
}
