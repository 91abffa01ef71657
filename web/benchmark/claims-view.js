// The claims, with the recorded findings until this browser has its own.
import recorded from '../../bench/results/claims.json' with { type: 'json' };
import { byId, show } from '../site/dom.js';
import { element, fillTable } from './elements.js';

/** @param {import('../../bench/sections/claims.js').Finding[]} rows This browser's, so far. */
export function drawClaims(rows) {
  const isRecorded = rows.length === 0;
  const body = recorded.rows.map((past) => {
    const finding = isRecorded ? past : rows.find(({ id }) => id === past.id);
    const verdict = finding ? element('b', { className: finding.verdict }, finding.verdict) : '';
    return [past.id, past.claim, finding?.measured ?? 'Not measured.', verdict];
  });
  const measured = isRecorded ? 'Recorded in Node' : 'Measured in this browser';
  fillTable(byId('claims-table'), ['No.', 'Claim', measured, 'Verdict'], body);
  show({
    'claims-source': isRecorded
      ? `Recorded on ${recorded.environment}. Press Measure to test them in this browser.`
      : 'Measured in this browser.',
  });
}
