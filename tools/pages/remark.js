// The form for one remark, which offers those that were given before.
/* global part, make, usedRemarks */
/* exported askRemark */
'use strict';

const MOST_OFFERED = 8;
const remarkDialog = /** @type {HTMLDialogElement} */ (part('dialog'));
const noteBox = /** @type {HTMLInputElement} */ (part('note'));
const pointsBox = /** @type {HTMLInputElement} */ (part('points'));
/** @type {Mark[]} */
let offered = [];
let picked = -1;

/**
 * @param {number} at In `offered`.
 * @returns {void}
 */
function pickRemark(at) {
  if (!offered[at]) return;
  picked = at;
  noteBox.value = offered[at].note;
  pointsBox.value = offered[at].points;
  [...part('earlier').children].forEach((item, other) => item.classList.toggle('current', other === at));
}

/** @returns {void} */
function offerRemarks() {
  const words = noteBox.value.toLowerCase().split(' ');
  offered = usedRemarks().filter(({note}) => words.every((word) => note.toLowerCase().includes(word))).slice(0, MOST_OFFERED);
  picked = -1;
  part('earlier').replaceChildren(...offered.map(({note, points}, at) => {
    const item = make('li', '', points ? `${note} (${points})` : note);
    item.onclick = () => { pickRemark(at); noteBox.focus(); };
    return item;
  }));
}

/**
 * @param {string} typed
 * @returns {string | null} As a sheet has them, or null if they cannot be read.
 */
function readPoints(typed) {
  const text = typed.trim().replace(',', '.').replace(/[−–]/, '-');
  const number = /^([-+]?(?:\d{1,5}(?:\.\d{0,4})?|\.\d{1,4})) ?(%|pts?|points?)?$/i.exec(text);
  if (!number) return text ? null : '';
  return `${parseFloat(number[1])}${number[2] === '%' ? '%' : ''}`;
}

/**
 * @param {string} about
 * @param {(note: string, points: string) => string} take It gives its reason to refuse the remark, or "".
 * @returns {void}
 */
function askRemark(about, take) {
  part('about').textContent = about;
  noteBox.value = pointsBox.value = '';
  offerRemarks();
  part('refusal').hidden = true;
  part('form').onsubmit = (submit) => {
    const note = noteBox.value.trim();
    const points = readPoints(pointsBox.value);
    const refusal = !note ? 'Write the remark that the student will read.' :
      points === null ? 'Write the points as a number, such as -1, 0.5 or -10%, or leave them out.' : take(note, points);
    part('refusal').textContent = refusal;
    part('refusal').hidden = !refusal;
    if (refusal) submit.preventDefault();
  };
  remarkDialog.showModal();
}

noteBox.addEventListener('input', offerRemarks);
noteBox.addEventListener('keydown', (press) => {
  if (press.key !== 'ArrowDown' && press.key !== 'ArrowUp') return;
  press.preventDefault();
  pickRemark(picked + (press.key === 'ArrowDown' ? 1 : -1));
});
part('cancel').onclick = () => remarkDialog.close();
