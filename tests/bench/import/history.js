// A seeded, synthetic history of three years, and what each period of it holds.

const DAYS = 3 * 365;
const LEAVERS = 300;
const VALUES = ['Teamwork', '#client-impact', 'Innovation', 'Grit', ''];
const TEAMS = ['Engineering', 'Sales', 'Legal', 'Night shift', ''];
const WORDS = 'thank you for the careful and patient work, on "every" part of the launch with our client this week'.split(' ');

/**
 * Each row is one kudos. About one person in eight has left.
 * @param {number} rows
 * @param {{ name: string, mail: string }[]} staff
 * @param {string} timeZone
 * @returns {{ csv: string, days: string[] }} `days` has each row's day in that zone.
 */
export function makeHistory(rows, staff, timeZone) {
  let state = 1;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = (items) => items[below(items.length)];
  const leavers = Array.from({ length: LEAVERS }, (_, number) => ({ name: `Former Colleague ${number}`, mail: `left${number}@old.example` }));
  const people = [...staff, ...leavers];
  const [dayOf, now] = [dayIn(timeZone), Date.now()];
  const [lines, days] = [['Sent on,Sender,Sender email,Recipient,Recipient email,Category,Department,Comment'], []];
  for (let row = 0; row < rows; row++) {
    const date = new Date(now - 60_000 - below(DAYS * 86_400) * 1000);
    const [giver, recipient] = [pick(people), pick(people)];
    const message = `${Array.from({ length: 10 + below(50) }, () => pick(WORDS)).join(' ')} (${row})`;
    const cells = [date.toISOString(), giver.name, giver.mail, recipient.name, recipient.mail, pick(VALUES), pick(TEAMS), message];
    lines.push(cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(','));
    days.push(dayOf(date));
  }
  return { csv: lines.join('\r\n'), days };
}

/** @param {string} timeZone */
function dayIn(timeZone) {
  const format = new Intl.DateTimeFormat('en-CA', { timeZone, dateStyle: 'short' });
  return (/** @type {Date} */ date) => format.format(date);
}

/**
 * Each year and each month.
 * @param {string[]} days
 * @returns {{ first: string, last: string, kudos: number }[]}
 */
export function periodsOf(days) {
  const counts = new Map();
  for (const period of days.flatMap((day) => [day.slice(0, 4), day.slice(0, 7)])) {
    counts.set(period, (counts.get(period) ?? 0) + 1);
  }
  return [...counts].map(([period, kudos]) => {
    const [year, month] = period.split('-').map(Number);
    const [first, last] = [Date.UTC(year, (month ?? 1) - 1, 1), Date.UTC(year, month ?? 12, 0)].map((time) => new Date(time).toISOString().slice(0, 10));
    return { first, last, kudos };
  });
}
