// The SharePoint page's address, and the Teams messages that link to it.

import { expect, test } from './support/index.js';

const MAYA = 'maya.lindqvist@fernhill.example';
const ALAN = 'alan.partridge@fernhill.example';
const marker = () => new URL(location.href).searchParams.get('marker');

test('the web part’s page keeps its address through Back and a reload', async ({ workbench }) => {
  const part = await workbench.openWebPart();
  for (const value of ['first', 'second']) {
    await part.evaluate((value) => {
      const address = new URL(location.href);
      address.searchParams.set('marker', value);
      history.pushState(null, '', address);
    }, value);
  }
  await part.evaluate(() => history.back());
  await expect.poll(() => part.evaluate(marker)).toBe('first');
  await part.reload();
  expect(await part.evaluate(marker)).toBe('first');
  expect(await (await workbench.openWebPart()).evaluate(marker)).toBeNull();
});

test('the page opens in a tab by itself, for the user in its address', async ({ workbench, tenant }) => {
  const tab = await workbench.openTab('?marker=1', { user: 'colleague' });
  await expect(tab.getByRole('article').first()).toBeVisible();
  const users = (await tenant.requests()).map(({ user }) => user).filter(Boolean);
  expect([...new Set(users)]).toEqual([ALAN]);
});

test('a delivered card is shown as text, and its link opens as the recipient', async ({ workbench, tenant, page }) => {
  const member = (login) => ({
    '@odata.type': '#microsoft.graph.aadUserConversationMember',
    roles: ['owner'],
    'user@odata.bind': `https://graph.microsoft.com/v1.0/users('${login}')`,
  });
  const maya = tenant.as('staff');
  const chat = await maya.post('/v1.0/chats', { chatType: 'oneOnOne', members: [MAYA, ALAN].map(member) });
  const url = `${workbench.url}/sites/kudos/SitePages/Home.aspx?marker=1`;
  const card = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [{ type: 'TextBlock', text: '<b>Thanks</b>' }],
    actions: [url, 'https://elsewhere.example/'].map((url) => ({ type: 'Action.OpenUrl', url })),
  };
  await maya.post(`/v1.0/chats/${chat.id}/messages`, {
    body: { contentType: 'html', content: '<attachment id="a"></attachment>' },
    attachments: [{ id: 'a', contentType: 'application/vnd.microsoft.card.adaptive', content: JSON.stringify(card) }],
  });
  expect(await tenant.chatMessages()).toMatchObject([{ from: MAYA, to: ALAN }]);

  await page.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('radio', { name: 'Teams' }).check();
  const delivered = page.locator('#chats li');
  await expect(delivered).toContainText('Maya Lindqvist to Alan Partridge');
  await expect(delivered.locator('p')).toHaveText(['<b>Thanks</b>', url, 'https://elsewhere.example/']);
  await workbench.expectAccessible();
  const [tab] = await Promise.all([page.context().waitForEvent('page'), delivered.getByRole('link').click()]);
  await expect(tab).toHaveURL(`${url}&user=${encodeURIComponent(ALAN)}`);
  await expect(tab.getByRole('article').first()).toBeVisible();
});
