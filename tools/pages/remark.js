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
    item.onclick = () => pickRemark(at);
    return item;
  }));
}

/**
 * @param {string} about
 * @param {(note: string, points: string) => void} take It is not called if the TA cancels.
 * @returns {void}
 */
function askRemark(about, take) {
  part('about').textContent = about;
  noteBox.value = pointsBox.value = '';
  offerRemarks();
  part('form').onsubmit = () => {
    const typed = pointsBox.value.trim().replace(',', '.');
    if (noteBox.value.trim()) take(noteBox.value.trim(), typed && `${parseFloat(typed)}${typed.endsWith('%') ? '%' : ''}`);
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
