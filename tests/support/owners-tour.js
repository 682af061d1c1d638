// A walk through every screen that owners see.

import { expect } from '@playwright/test';
import { button, filter, openWall } from './kudos.js';
import { SITE, beginSetUp, choosePerson, field, finishSetUp, go, list, plantReportedCard, plantStrays, radio } from './owners.js';

/** Calls `look(card, name)` at each screen. */
export async function tour({ workbench, tenant }, look, mode = 'inline') {
  await plantReportedCard(tenant);
  await tenant.plant('KudosWallReports', Array(12).fill({ Author: 'member', KudosId: 99_999 }));
  await tenant.as('owner').post(`${list('KudosWallReports')}/resetroleinheritance`);
  await workbench.set({ user: 'owner' });
  const card = await openWall(workbench);
  await button(card, 'Manage').click();
  await filter(card.getByRole('region', { name: 'Insights' }), 'Period').selectOption('Date range');
  await card.setMode(mode);
  await expect(card.getByRole('definition')).toHaveCount(3);
  await look(card, 'range');
  await filter(card, 'Period').selectOption('All time');
  await card.getByText('Show as a table').click();
  await look(card, 'insights');

  await go(card, 'Reports');
  await button(card, 'Remove kudos').click();
  await look(card, 'reports');

  await go(card, 'Settings');
  await button(card, 'Edit Innovation').click();
  await field(card, 'Name').fill('');
  await button(card, 'Save').click();
  await expect(card.getByText('Enter a name.')).toBeVisible();
  await look(card, 'settings');

  await go(card, 'Personal data');
  await field(card, 'Name or email').fill('Smith');
  await button(card, 'Search').click();
  await expect(button(card, 'Choose').first()).toBeVisible();
  await look(card, 'people');
  await choosePerson(card, 'Victor Lang');
  await look(card, 'preview');
  await button(card, 'Erase…').click();
  await look(card, 'erase');

  await go(card, 'Retention');
  await field(card, 'Keep kudos for').selectOption('12 months');
  await button(card, 'Save the period').click();
  await button(card, 'Purge…').click();
  await look(card, 'retention');

  await plantStrays(tenant);
  await go(card, 'Stray rows');
  await button(card, 'Remove…').first().click();
  await look(card, 'strays');

  await go(card, 'Lists and access');
  await expect(button(card, 'Repair')).toBeVisible();
  await look(card, 'check');
  await card.setMode('inline');

  await tenant.control('POST', 'reseed', { seed: 'empty' });
  const fresh = await beginSetUp(workbench, { address: 'our site' });
  await fresh.setMode(mode);
  await expect(fresh.getByText('That isn’t a site’s address.')).toBeVisible();
  await look(fresh, 'address');
  await field(fresh, 'Site address').fill(SITE);
  await button(fresh, 'Continue').click();
  await radio(fresh, 'Another group').check();
  await field(fresh, 'Group name').fill('Everyone');
  await button(fresh, 'Search').click();
  await radio(fresh, 'Includes every guest').check();
  await look(fresh, 'staff');
  await finishSetUp(fresh);
  await fresh.getByText('Other ways').click();
  await look(fresh, 'ready');
  await button(fresh, 'Use this site for everyone').click();
  await button(fresh, 'Open the wall').click();
  await fresh.setMode('fullscreen');
  await button(fresh, 'Check this tenant').click();
  await fresh.setMode(mode);
  await button(fresh, 'Run the check').click();
  await expect(button(fresh, 'Copy the result')).toBeVisible();
  await look(fresh, 'checkup');
}
