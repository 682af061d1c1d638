// Many departments: the owner's list, and the staff's choice among them.
import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, filter, send, stored, total } from './support/kudos.js';
import { backToWall, count, field, manage, storedSettings } from './support/owners.js';

const UNITS = Array.from({ length: 137 }, (_, index) => `Unit ${index + 1}\t${index % 2 ? 'North' : 'South'}\t${index + 5}`);
const LIST = ['Department\tDivision\tHeadcount', 'sales\tCommercial\t1,200', 'Marketing\tCommercial\t40', 'Typo\t\tmany', ...UNITS].join('\n');

test('an owner pastes 140 departments and merges two, and staff find theirs by typing', async ({ workbench, tenant, page }) => {
  const card = await manage(workbench, 'Settings');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), LIST);
  await button(card, 'Add a department').click();
  await expect(field(card, 'Name')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(card.getByText('New: 137 · Changed: 2 · Unchanged: 0 · Left out: 2')).toBeVisible();
  await expect(card.getByRole('alert')).toContainText('Line 4: “many” isn’t a headcount.');
  await card.getByRole('checkbox', { name: 'Unit 137' }).uncheck();
  await card.expectAccessible();
  expect(await count(tenant, 'KudosWallDepartments')).toBe(9);
  await button(card, 'Save the departments').click();
  await expect(card.getByText('Saved 138 departments.')).toBeVisible();

  await field(card, 'Find a department').fill('leg');
  await button(card, 'Edit Legal').click();
  await button(card, 'Delete…').click();
  await button(card, 'Delete').click();
  await expect(card.getByText('Not deleted: this department has kudos.')).toBeVisible();
  await card.getByText('Merge into another department').click();
  await filter(card, 'Merge into').fill('sal');
  await page.keyboard.press('Enter');
  await button(card, 'Merge').click();
  await expect(button(card, 'Edit Sales')).toBeFocused();
  await expect(card.getByText('Includes Legal')).toBeVisible();

  await field(card, 'Find a department').fill('unit 13');
  await filter(card, 'In the division').selectOption('North');
  await button(card, 'Delete the unused…').click();
  await expect(card.getByRole('alert')).toContainText('Unit 130, Unit 132, Unit 134');
  await button(card, 'Delete').click();
  await expect(card.getByText('4 departments are now in the site’s recycle bin.')).toBeVisible();

  await button(card, 'Move Innovation up').click();
  await expect.poll(async () => (await storedSettings(tenant)).values[1].key).toBe('innovation');
  await expect(button(card, 'Move Innovation up')).toBeFocused();
  await button(card, 'Edit Teamwork').click();
  await card.getByText('In each language', { exact: true }).click();
  await field(card.getByRole('group', { name: 'Deutsch' }), 'Translated name').fill('Miteinander');
  await button(card, 'Save').click();
  await expect(button(card, 'Edit Teamwork')).toBeFocused();

  await backToWall(card);
  await filter(card, 'Period').selectOption('All time');
  await filter(card, 'Team').focus();
  await page.keyboard.type('comm');
  await expect(card.getByRole('listbox').getByRole('option')).toHaveText([/^Commercial \(division\)/, /^Marketing/, /^Sales/]);
  await card.expectAccessible();
  await page.keyboard.press('Enter');
  const hidden = 'SELECT 1 FROM KudosWallPreferences WHERE AuthorId = RecipientId AND HiddenCard = GroupKey';
  const expected = await count(tenant, `KudosWall WHERE TeamKey IN ('sales', 'marketing', 'legal') AND NOT EXISTS (${hidden})`);
  await expect(total(card)).toContainText(`${expected} kudos`);
  await page.keyboard.type('nothing');
  await expect(card.getByText('0 matches')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(filter(card, 'Team')).toHaveValue('Commercial (division)');

  await workbench.set({ user: 'staff' });
  const compose = await workbench.fire(TOOL, SENTENCE);
  await expect(filter(compose, 'Team')).toHaveValue('Client Services');
  await filter(compose, 'Team').click();
  await page.keyboard.type('77');
  await compose.getByRole('option', { name: 'Unit 77 South' }).click();
  await send(compose);
  expect(await stored(tenant, SENTENCE.message)).toMatchObject([{ team: 'unit-77' }]);

  await workbench.set({ locale: 'de-DE' });
  await expect((await workbench.fire(TOOL, SENTENCE)).getByRole('radio', { name: 'Miteinander' })).toBeAttached();
});
