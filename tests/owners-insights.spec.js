// Insights and the CSV export.

import { expect, test } from './support/index.js';
import { button, changeSettings, emptyWall, filter, openWall } from './support/kudos.js';
import { count, exported, field, go, manage } from './support/owners.js';

const figures = (card) => card.getByRole('definition');
const rows = (card, name) => card.getByRole('table', { name }).locator('tbody tr');

async function chooseDates(card, first, last) {
  await filter(card, 'Period').selectOption('Date range');
  await field(card, 'First day').fill(first);
  await field(card, 'Last day').fill(last);
}

test('figures for a date range agree with SQL, under each filter', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { timeZone: 'UTC' });
  const [{ first, last }] = await tenant.sql("SELECT date('now', '-300 days') first, date('now', '-20 days') last");
  const card = await manage(workbench);
  await chooseDates(card, first, last);
  const expectFigures = async (condition) => {
    const from = `FROM KudosWall WHERE date(Created) BETWEEN '${first}' AND '${last}' AND ${condition}`;
    const [totals] = await tenant.sql(`SELECT count(*) a, count(DISTINCT AuthorId) b, count(DISTINCT RecipientId) c ${from}`);
    await expect(figures(card)).toHaveText([totals.a, totals.b, totals.c].map(String));
    for (const [name, column] of [['By value', 'ValueKey'], ['By recipient’s team', 'TeamKey']]) {
      const groups = await tenant.sql(`SELECT count(*) n ${from} GROUP BY ${column} ORDER BY n DESC LIMIT 10`);
      await expect(rows(card, name).getByRole('cell')).toHaveText(groups.map(({ n }) => String(n)));
    }
    const months = await tenant.sql(`SELECT count(*) n ${from} GROUP BY substr(Created, 1, 7) ORDER BY min(Created)`);
    await card.getByText('Show as a table').click();
    const shown = await rows(card, 'Kudos per month').getByRole('cell').allTextContents();
    expect(shown.map(Number).filter(Boolean)).toEqual(months.map(({ n }) => n));
  };
  await expectFigures('TRUE');
  await expect(rows(card, 'By department').first()).toBeVisible();
  await tenant.quiet();
  await tenant.clearRequests();
  await filter(card, 'Team').selectOption('Engineering');
  await expectFigures("TeamKey = 'engineering'");
  await filter(card, 'Value').selectOption('Teamwork');
  await expectFigures("TeamKey = 'engineering' AND ValueKey = 'teamwork'");
  expect(await tenant.requests()).toEqual([]);

  await field(card, 'Last day').fill('2001-01-01');
  await expect(field(card, 'Last day')).toHaveAccessibleDescription('This can’t be before the first day.');
  await expect(figures(card)).toHaveCount(0);
});

test('participation marks estimates, and shows no small team alone', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  for (const { Id, TeamKey } of await tenant.sql('SELECT Id, TeamKey FROM KudosWallDepartments')) {
    const Headcount = { engineering: 20, legal: 3, people: 7 }[TeamKey] ?? 10;
    await tenant.control('PATCH', `lists/KudosWallDepartments/items/${Id}`, { Headcount, IsEstimate: TeamKey === 'engineering' });
  }
  const row = { Recipient: 'fatima.rahman@fernhill.example', TeamKey: 'legal', Created: '2025-07-10T12:00:00Z' };
  await tenant.plant('KudosWall', [{ ...row, Author: 'staff' }, { ...row, Author: 'guest' }, { ...row, Author: 'owner', Created: '2025-06-10T12:00:00Z' }]);
  const card = await manage(workbench);
  await chooseDates(card, '2025-07-01', '2025-07-31');
  const cells = (name) => rows(card, 'By department').filter({ hasText: name }).getByRole('cell');
  await expect(cells('Engineering')).toHaveText(['5% 1 of ≈20 · +5 pts', '0% 0 of ≈20 · ±0 pts']);
  await expect(cells('Legal and People')).toHaveText(['0% 0 of 10 · −10 pts', '10% 1 of 10 · ±0 pts']);
  await expect(card.getByText('1 person who gave has no known department')).toBeVisible();
  await card.expectAccessible();

  await filter(card, 'Team').selectOption('Legal');
  await expect(card.getByRole('term')).toHaveText(['Kudos', 'People who gave to Legal', 'People in Legal who received']);
  await expect(figures(card)).toHaveText(['2', '2', 'Not shown']);
  await expect(card.getByRole('heading', { name: 'Legal and People' })).toBeVisible();
});

test.describe('with several blocks to read', () => {
  test.use({ server: { kudos: 11_000, people: 300 } });

  test('no part is shown or saved as the whole, and unreadable rows are admitted', async ({ workbench, tenant }) => {
    await tenant.plant('KudosWall', [{ Message: 'To nobody' }]);
    const card = await manage(workbench);
    await expect(figures(card)).toHaveCount(3);
    await tenant.faults({ kind: 'serverError', url: 'RecipientId' });
    await filter(card, 'Period').selectOption('All time');
    await button(card, 'Refresh').click();
    await expect(card.getByText('HTTP 500')).toBeVisible();
    await expect(figures(card)).toHaveCount(0);
    await expect(button(card, 'Export CSV')).toBeDisabled();

    await tenant.faults({ kind: 'latency', url: 'skiptoken', milliseconds: 1000 });
    await button(card, 'Try again').click();
    await expect(card.getByRole('progressbar', { name: /Reading the list/ })).toBeVisible();
    const counted = await count(tenant, 'KudosWall WHERE RecipientId IS NOT NULL');
    await expect(figures(card).first()).toHaveText(counted.toLocaleString('en'));
    await expect(card.getByText('1 row of the list lacks a date, a giver or a recipient')).toBeVisible();

    const downloads = [];
    workbench.page.on('download', (download) => downloads.push(download));
    await tenant.faults({ kind: 'serverError', url: 'Message', skip: 1, times: 1 });
    await button(card, 'Export CSV').click();
    await expect(card.getByText('HTTP 500')).toBeVisible();
    const { text } = await exported(workbench, card);
    expect(new Set(text.match(/"\d+"\r\n/g)).size).toBe(counted);
    expect(downloads).toHaveLength(1);
  });
});

test('the export holds the filtered kudos, as text that Excel cannot run', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const row = { Author: 'staff', Recipient: 'juergen.mueller@fernhill.example', ValueKey: 'teamwork', TeamKey: 'engineering' };
  const [id] = await tenant.plant('KudosWall', [
    { ...row, Created: '2025-06-30T23:30:00Z', Message: '=HYPERLINK("x"), شكرا\n🎉' },
    { ...row, Created: '2025-06-30T22:30:00Z', Message: 'The day before, in London' },
    { ...row, Created: '2025-07-02T12:00:00Z', ValueKey: 'innovation' },
  ]);
  const card = await manage(workbench);
  await chooseDates(card, '2025-07-01', '2025-07-31');
  await filter(card, 'Value').selectOption('Teamwork');
  await expect(figures(card).first()).toHaveText('1');
  expect(await exported(workbench, card)).toEqual({
    name: 'kudos_2025-07-01_2025-07-31_value-teamwork.csv',
    text:
      '\ufeff"Date (Europe/London)","Type","From","From (email)","To","To (email)","Value","Team","Message","ID"\r\n' +
      '"2025-07-01 00:30","Kudos","Maya Lindqvist","maya.lindqvist@fernhill.example","Jürgen Müller","juergen.mueller@fernhill.example",' +
      `"Teamwork","Engineering","'=HYPERLINK(""x""), شكرا\n🎉","${id}"\r\n`,
  });
});

test('an export never differs from its figure', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const [first] = await tenant.plant('KudosWall', Array(3).fill({ Author: 'staff', Recipient: 'colleague', Message: 'Thanks' }));
  const card = await manage(workbench);
  await expect(figures(card).first()).toHaveText('3');
  await tenant.control('DELETE', `lists/KudosWall/items/${first}`);
  const downloads = [];
  workbench.page.on('download', (download) => downloads.push(download));
  await button(card, 'Export CSV').click();
  await expect(card.getByRole('alert')).toContainText('removed since they were counted');
  await expect(figures(card).first()).toHaveText('2');
  expect((await exported(workbench, card)).text.match(/"Thanks"/g)).toHaveLength(2);
  expect(downloads).toHaveLength(1);
});

test('the figures follow a new time zone', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [{ Author: 'staff', Recipient: 'colleague', Created: '2025-06-30T20:00:00Z' }]);
  const card = await manage(workbench);
  await chooseDates(card, '2025-07-01', '2025-07-31');
  await expect(card.getByText('No kudos to chart')).toBeVisible();
  await go(card, 'Settings');
  await field(card, 'Time zone').selectOption('Asia/Tokyo');
  await button(card, 'Save boards and time zone').click();
  await go(card, 'Insights');
  await expect(figures(card).first()).toHaveText('1');
});

test('a German export has the semicolons that a German Excel expects', async ({ workbench }) => {
  await workbench.set({ user: 'owner', locale: 'de-DE' });
  const card = await workbench.openWebPart();
  await button(card, 'Verwalten').click();
  await expect(card.getByRole('heading', { name: 'Auswertung' })).toBeVisible();
  await filter(card, 'Zeitraum').selectOption('all-time');
  expect((await exported(workbench, card, 'CSV exportieren')).text).toMatch(/^\ufeff"Datum \(Europe\/London\)";"Art";"Von";/);
});

test('inside Copilot, where downloads are blocked, it points to the web part', async ({ workbench }) => {
  await workbench.set({ user: 'owner' });
  const card = await openWall(workbench);
  await button(card, 'Manage').click();
  await expect(card.getByText('open the Kudos Wall web part')).toBeVisible();
  await expect(button(card, 'Export CSV')).toHaveCount(0);
});
