// An owner brings another tool's history in, and takes it back.

import { expect, test } from './support/index.js';
import { button, feed, filter } from './support/kudos.js';
import { backToWall, count, exported, field, go, manage, radio } from './support/owners.js';

const FILE = `Kudos of 2019

Date;Sender;Recipients;Category;Comment
03/04/2019;Ida Gone;maya.lindqvist@fernhill.example, Otto Past;#grit;<b>Long</b> ago
05/04/2019;Alan Partridge;Ida Gone;Spark;And back again
06/04/2019;Alan Partridge;John Smith;Spark;Which one?
`;
const choose = (card, buffer) => field(card, 'File').setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer });
const figure = (card, name) => card.getByRole('row', { name }).getByRole('cell');

test('an owner previews a file, resumes it in a new tab, and undoes it', async ({ workbench, tenant }) => {
  const imported = () => count(tenant, 'KudosWall WHERE ImportKey NOT NULL');
  let card = await manage(workbench, 'Import');
  await choose(card, Buffer.from(`${FILE};Jürgen`, 'latin1'));
  await expect(card.getByRole('alert')).toContainText('“CSV UTF-8”');
  await choose(card, Buffer.from(FILE));
  await button(card, 'Preview').click();
  await expect(card.getByRole('alert')).toHaveText('Say whether the day or the month comes first.');
  await card.expectAccessible();
  await radio(card, 'The day').check();
  await button(card, 'Preview').click();

  await expect(figure(card, 'Kudos to import')).toHaveText('3');
  await expect(card.getByText('From Apr 3, 2019 to Apr 5, 2019')).toBeVisible();
  await card.getByText('People kept by name only (2)').click();
  await filter(card, 'Spark · 2 rows').selectOption('Innovation');
  const { text } = await exported(workbench, card, 'Save these rows to mend');
  expect(text).toContain('"Which one?","6","Several people are called John Smith. Give the email address."');
  await card.expectAccessible();
  expect(await imported()).toBe(0);

  await tenant.faults({ kind: 'noReply', url: '$batch', body: 'ValidateUpdateListItem' });
  await button(card, 'Import now').click();
  await expect.poll(() => count(tenant, "KudosWall WHERE GiverName = 'Ida Gone'")).toBe(1);
  await expect(card.getByText('Importing: 0 of 3')).toBeVisible();
  await button(card, 'Stop').click();
  await expect(button(card, 'Resume the import')).toBeVisible();
  await tenant.faults();
  await workbench.open();

  card = await manage(workbench, 'Import');
  await expect(card.getByText('Unfinished. Choose the same file to go on.')).toBeVisible();
  await radio(card, 'In Excel').check();
  await field(card, 'Pasted cells').fill(FILE.replaceAll(';', '\t'));
  await button(card, 'Continue').click();
  await expect(radio(card, 'The day')).toBeChecked();
  await button(card, 'Preview').click();
  await expect(figure(card, 'On the wall already')).toHaveText('1');
  await button(card, 'Import now').click();
  await expect(card.locator('#import-step')).toHaveText('Imported 2 rows.');
  await expect(card.locator('#import-step')).toBeFocused();
  expect((await exported(workbench, card)).text).toContain('"Alan Partridge","alan.partridge@fernhill.example","Ida Gone","","Innovation"');

  await backToWall(card);
  await filter(card, 'Period').selectOption('All time');
  await filter(card, 'Value').selectOption({ index: 5 });
  await expect(feed(card)).toHaveCount(1);
  await expect(feed(card)).toContainText(/Maya Lindqvist.*Otto Past.*<b>Long<\/b> ago.*From Ida Gone\s*Has left/s);
  await button(feed(card), 'Otto Past').click();
  await expect(card.getByRole('heading', { name: /Otto Past/ }).first()).toBeVisible();

  await button(card, 'Manage').click();
  await go(card, 'Import');
  await button(card, 'Undo…').click();
  await button(card, 'Undo the import').click();
  await expect(card.getByText('Undone', { exact: true })).toBeVisible();
  expect(await imported()).toBe(0);
});
