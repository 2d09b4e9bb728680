// A student's marks in the marking view: which of them count, and how the TA changes them.
// record/tally.cpp decides the same when a sheet is applied.
/* global course, changesOf, keepChange, dropChange */
/* exported newMark, countedMarks, rivalMarks, isStale, worthOf, changeMarks, removeMark, keepRival, toggleLevel */
/* exported isSettled, settle, staleKeys, usedRemarks */
'use strict';

let lastTime = 0;

/**
 * Later ones sort later.
 * @returns {string}
 */
function newId() {
  lastTime = Math.max(lastTime + 1, Date.now());
  return `v${lastTime.toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/**
 * @param {Person} person
 * @param {Partial<Mark>} fields
 * @returns {Mark}
 */
function newMark(person, fields) {
  const blank = {removal: false, points: '', note: '', line: 0, criterion: '', check: '', submission: person.version};
  return {...blank, ...fields, id: newId(), replaces: [], fromView: true, total: false, sheet: '', file: '', copyOf: ''};
}

/**
 * The same for two marks that would read and count the same.
 * @param {Mark} mark
 * @returns {string}
 */
function contentOf(mark) {
  return mark.removal ? '' : JSON.stringify([mark.points, mark.note, mark.line, mark.criterion, mark.check]);
}

/**
 * @param {Mark[]} marks
 * @returns {Mark[]}
 */
function notReplaced(marks) {
  const replaced = new Set(marks.flatMap(({replaces}) => replaces));
  return marks.filter(({id}) => !replaced.has(id));
}

/** @type {(person: Person) => Mark[]} */
const allMarks = (person) => [...person.marks, ...changesOf(person).flatMap(({mark}) => mark ?? [])];
/** @type {(person: Person) => Mark[]} */
const currentMarks = (person) => notReplaced(allMarks(person));

/**
 * Two people changed one mark, or set one criterion or check, and they disagree.
 * @param {Mark} one
 * @param {Mark} other
 * @returns {boolean}
 */
function areRivals(one, other) {
  if (contentOf(one) === contentOf(other) || (one.sheet && one.sheet === other.sheet)) return false;
  if (one.replaces.some((id) => other.replaces.includes(id))) return true;
  return !one.removal && !other.removal &&
    ((one.criterion !== '' && one.criterion.toLowerCase() === other.criterion.toLowerCase()) || (one.check !== '' && one.check === other.check));
}

/**
 * None of these counts until the TA keeps one.
 * @param {Person} person
 * @returns {Mark[]}
 */
function rivalMarks(person) {
  const marks = currentMarks(person);
  return marks.filter((mark) => marks.some((other) => areRivals(mark, other)));
}

/**
 * @param {Person} person
 * @returns {Mark[][]} Each mark that counts, as each sheet that has it gave it.
 */
function countedMarks(person) {
  const rivals = rivalMarks(person);
  /** @type {Mark[][]} */
  const counted = [];
  for (const mark of currentMarks(person).filter((one) => !one.removal && !rivals.includes(one))) {
    const same = counted.find(([first]) => (mark.copyOf && !mark.criterion && !mark.check ? first.copyOf === mark.copyOf :
      contentOf(first) === contentOf(mark) && (first.fromView || mark.criterion || mark.check)));
    if (same) same.push(mark);
    else counted.push([mark]);
  }
  return counted;
}

const appliedKeys = new Set(course.settled);

/** @type {(person: Person, key: string) => boolean} */
const isSettled = (person, key) => appliedKeys.has(key) || changesOf(person).some(({keys}) => keys?.includes(key));
/** @type {(person: Person, keys: string[]) => void} */
const settle = (person, keys) => keepChange({id: newId(), owner: person.owner, saved: false, keys});
/** @type {(person: Person, mark: Mark) => string} It says that the mark holds for their present file too. */
const stillHoldsKey = (person, mark) => `holds/${mark.id}/${person.version}`;

/**
 * It was given for another file, and nobody has said that it still holds.
 * @param {Person} person
 * @param {Mark[]} copies
 * @returns {boolean}
 */
function isStale(person, copies) {
  // A deduction that was given before any work arrived, as for lateness, is meant for that work.
  return !copies.some((mark) => mark.submission === person.version || isSettled(person, stillHoldsKey(person, mark)) ||
    (mark.submission === 'none' && parseFloat(mark.points) < 0));
}

/** @type {(person: Person) => string[]} */
const staleKeys = (person) => countedMarks(person).filter((copies) => isStale(person, copies)).flat().map((mark) => stillHoldsKey(person, mark));

/**
 * @param {Person} person
 * @param {Mark} mark
 * @returns {number} What it adds to the score.
 */
function worthOf(person, mark) {
  /** @type {(whole: number) => number} */
  const pointsOf = (whole) => (parseFloat(mark.points) || 0) * (mark.points.endsWith('%') ? whole / 100 : 1);
  if (!mark.check) return pointsOf(course.maximum);
  const [earned, most] = person.checks[mark.check] ?? [0, 0];
  return Math.min(pointsOf(most), most) - earned;
}

/**
 * Puts `mark` in the place of `olds`. A change that was never saved leaves no trace.
 * @param {Person} person
 * @param {Mark[]} olds
 * @param {Mark} mark
 * @returns {void}
 */
function changeMarks(person, olds, mark) {
  /** @type {(marks: Mark[]) => Set<string>} */
  const withAncestors = (marks) => new Set(marks.flatMap(({id, replaces}) => [id, ...replaces]));
  const ids = withAncestors(olds);
  for (const {id, saved} of changesOf(person)) {
    if (!saved && ids.has(id)) dropChange(id);
  }
  const left = currentMarks(person).filter(({id}) => ids.has(id));
  const isAlreadySo = left.every((old) => contentOf(old) === contentOf(mark) && (mark.removal || old.submission === mark.submission));
  if (isAlreadySo && (left.length > 0 || mark.removal)) return;
  keepChange({id: mark.id, owner: person.owner, saved: false, mark: {...mark, replaces: [...withAncestors(left)]}});
}

/** @type {(person: Person, copies: Mark[]) => void} */
const removeMark = (person, copies) => changeMarks(person, copies, newMark(person, {...copies[0], removal: true}));

/**
 * @param {Person} person
 * @param {Mark} kept
 * @returns {void}
 */
function keepRival(person, kept) {
  const rivals = rivalMarks(person);
  const losers = rivals.filter((mark) => areRivals(mark, kept));
  const alike = rivals.filter((mark) => contentOf(mark) === contentOf(kept) && losers.some((loser) => areRivals(mark, loser)));
  // A total that loses gives back the other marks that it had summed up.
  const lostSheets = losers.filter(({total}) => total && !kept.total).map(({sheet}) => sheet);
  const summedUp = notReplaced(allMarks(person).filter(({sheet}) => !lostSheets.includes(sheet)))
    .filter(({id, removal}) => !removal && losers.some(({total, replaces}) => total && replaces.includes(id)));
  changeMarks(person, [...alike, ...losers], newMark(person, kept));
  for (const mark of summedUp) changeMarks(person, [], newMark(person, mark));
}

/**
 * Choosing the level that is already chosen takes it back. If it was chosen here and is not yet
 * applied, the level that it replaced returns.
 * @param {Person} person
 * @param {Mark} level
 * @returns {void}
 */
function toggleLevel(person, level) {
  const olds = currentMarks(person).filter(({criterion}) => criterion === level.criterion);
  const chosen = countedMarks(person).find((copies) => copies[0].criterion === level.criterion && copies[0].note === level.note && !isStale(person, copies));
  if (!chosen) return changeMarks(person, olds, level);
  const former = notReplaced(person.marks).find(({id, note}) => note !== level.note && chosen.some(({replaces}) => replaces.includes(id)));
  changeMarks(person, olds, newMark(person, former ?? {...level, removal: true}));
}

/**
 * Each remark that has been given outside the rubric, the commonest first.
 * @returns {Mark[]}
 */
function usedRemarks() {
  /** @type {Map<string, {mark: Mark, uses: number}>} */
  const uses = new Map();
  for (const [mark] of course.people.flatMap(countedMarks)) {
    const key = `${mark.points} ${mark.note}`;
    if (mark.note && !mark.criterion && !mark.check) uses.set(key, {mark, uses: (uses.get(key)?.uses ?? 0) + 1});
  }
  return [...uses.values()].sort((a, b) => b.uses - a.uses).map(({mark}) => mark);
}
