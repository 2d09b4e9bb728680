// The sheet that the marking view saves, and how much of the TA's work it and `grade` have so far.
/* global course, part, changesOf, keepChange, readChanges, isKept, notReplaced */
/* exported saveSheet, showSavingState, takeEdition, watchEdition */
'use strict';

const EDITION_INTERVAL = 3000;
const ownNonce = document.currentScript?.nonce ?? '';
let isOutOfDate = false;

/**
 * In quotes, and never a formula.
 * @param {string} text
 * @returns {string}
 */
function textCell(text) {
  return `"${/^\s*[-=+@]|^\t/.test(text) ? "'" : ''}${text.replace(/"/g, '""')}"`;
}

/**
 * FNV-1a, by which gradebook/sheet.cpp sees whether somebody has edited a row.
 * @param {Person} person
 * @param {Mark} mark
 * @returns {string}
 */
function checksumOf(person, mark) {
  const text = [person.student, person.slug, mark.points, mark.line, mark.note].join('|').replace(/[\t\n\f\r\p{Z}]+/gu, '');
  return (new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261) >>> 0).toString(16);
}

/**
 * It has the changes that wait in this browser, and also the applied ones from any marking view, so
 * that it can mark a new folder too. Applying those again changes nothing.
 * @returns {string}
 */
function sheetText() {
  const rows = [`coursekit adjustments 3 for ${course.assignment}`, 'student,id,action,points,note,line,criterion,check,submission,change_id,replaces'];
  for (const person of course.people) {
    const who = `${textCell(person.student)},${textCell(person.slug)}`;
    const applied = notReplaced(person.marks).filter((/** @type {Mark} */ mark) => mark.fromView);
    for (const mark of [...applied, ...changesOf(person).flatMap((change) => change.mark ?? [])]) {
      rows.push([who, mark.removal ? 'remove' : 'add', mark.points, textCell(mark.note), typeof mark.line === 'string' ? textCell(mark.line) : mark.line || '', textCell(mark.criterion), mark.check,
        mark.submission, `${mark.id}.${checksumOf(person, mark)}`, mark.replaces.join(' ')].join(','));
    }
    for (const {keys} of changesOf(person)) {
      if (keys) rows.push(`${who},settle,,,,,,,,${keys.join(' ')}`);
    }
  }
  for (const key of course.settled) rows.push(`,,settle,,,,,,,,${key}`);
  return `\uFEFF${rows.join('\r\n')}\r\n`;
}

/** @returns {void} */
function saveSheet() {
  readChanges();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([sheetText()], {type: 'text/csv'}));
  link.download = `${course.assignment}-marks.csv`;
  link.click();
  for (const change of course.people.flatMap(changesOf)) keepChange({...change, saved: true});
}

/** @returns {void} */
function showSavingState() {
  const waiting = course.people.flatMap(changesOf);
  const saved = waiting.filter((change) => change.saved).length;
  /** @type {(count: number) => string} */
  const counted = (count) => `${count} ${count === 1 ? 'change' : 'changes'}`;
  const sentences = [];
  if (waiting.length > saved) sentences.push(`${counted(waiting.length - saved)} to save.`);
  if (saved > 0 && !isOutOfDate) sentences.push(`${counted(saved)} saved but not applied.`);
  if (waiting.length === 0) sentences.push('Nothing to save or apply.');
  part('saving').textContent = sentences.join(' ');
  part('how-to-apply').hidden = saved === 0 || isOutOfDate;
  part('out-of-date').hidden = !isOutOfDate;
}

/**
 * The script that `grade` writes after each run calls this.
 * @param {string} edition
 * @returns {void}
 */
function takeEdition(edition) {
  isOutOfDate = edition !== course.edition;
  showSavingState();
}

/** @returns {void} */
function watchEdition() {
  const look = () => {
    const script = document.createElement('script');
    script.nonce = ownNonce;
    script.src = `marking/class.edition.js?${Date.now()}`;
    script.onload = script.onerror = () => script.remove();
    document.head.append(script);
  };
  setInterval(look, EDITION_INTERVAL);
  addEventListener('focus', look);
  part('reload').onclick = () => location.reload();
  addEventListener('beforeunload', (leaving) => {
    if (!isKept() && course.people.flatMap(changesOf).some(({saved}) => !saved)) leaving.preventDefault();
  });
}
