// The local tenant, driven by clients that others wrote against the real services.

import { Client, HTTPMessageHandler, PageIterator, ResponseType, RetryHandler } from '@microsoft/microsoft-graph-client';
import { BrowserFetchWithRetry, DefaultParse } from '@pnp/queryable';
import { DefaultHeaders, DefaultInit, RequestDigest, spfi } from '@pnp/sp';
import '@pnp/sp/appcatalog/index.js';
import '@pnp/sp/batching.js';
import '@pnp/sp/fields/index.js';
import '@pnp/sp/items/index.js';
import '@pnp/sp/lists/index.js';
import '@pnp/sp/profiles/index.js';
import { PermissionKind } from '@pnp/sp/security/index.js';
import '@pnp/sp/site-groups/index.js';
import '@pnp/sp/site-users/index.js';
import '@pnp/sp/sites/index.js';
import '@pnp/sp/webs/index.js';
import { expect, test } from './support/index.js';

function sharePoint(tenant, user, name = 'kudos') {
  // Added as a request leaves, like a browser's cookie: PnPjs fetches no digest once it sees a token.
  const signIn = (queryable) => {
    const [send] = queryable.on.send.toArray();
    queryable.on.send.replace(function (url, init) {
      return send.call(this, url, { ...init, headers: { ...init.headers, Authorization: `Bearer ${user}` } });
    });
    return queryable;
  };
  // PnPjs keeps one digest for each address, and a digest is one user's. Addresses ignore case.
  const site = `${tenant.url}/sites/${user === 'owner' ? name.toUpperCase() : name}`;
  return spfi(site).using(DefaultHeaders(), DefaultInit(), BrowserFetchWithRetry(), DefaultParse(), RequestDigest(), signIn);
}

function graph(tenant, user) {
  // Over plain HTTP the client sends no token, and takes a next link for a path under its base.
  const send = new HTTPMessageHandler();
  const overHttp = {
    execute(context) {
      context.request = context.request.replace(`${tenant.url}/v1.0/${tenant.url}`, tenant.url);
      context.options.headers = { ...context.options.headers, Authorization: `Bearer ${user}` };
      return send.execute(context);
    },
  };
  return Client.initWithMiddleware({ baseUrl: tenant.url, middleware: [new RetryHandler(), overHttp] });
}

const statuses = async (tenant) => (await tenant.requests()).map(({ status }) => status);

test.describe('PnPjs', () => {
  test('finds a person, thanks them, reads it back and recycles it', async ({ tenant }) => {
    const sp = sharePoint(tenant, 'staff');
    expect((await sp.web.getStorageEntity('KudosWallSiteUrl')).Value).toBe(`${tenant.url}/sites/kudos`);
    const [person] = await sp.profiles.clientPeoplePickerSearchUser({ QueryString: "o'donnell", MaximumEntitySuggestions: 5 });
    expect(person.EntityData.Department).toBe('Finance');

    const { items } = sp.web.lists.getByTitle('KudosWall');
    const row = { RecipientId: (await sp.web.ensureUser(person.Key)).Id, Message: 'Go raibh maith agat', SendKey: "it's & 100%" };
    const { Id } = await items.add(row);
    await expect(items.add(row)).rejects.toThrow('SPDuplicateValuesFoundException');
    await expect(items.getById(Id).update({ Message: 'Edited' })).rejects.toMatchObject({ status: 403 });

    const found = await items.filter("SendKey eq 'it''s & 100%'").select('Message', 'Author/Title', 'Recipient/Title').expand('Author', 'Recipient')();
    expect(found).toMatchObject([{ Message: row.Message, Author: { Title: 'Maya Lindqvist' }, Recipient: { Title: "Siobhán O'Donnell" } }]);
    const entry = await items.getById(Id).recycle();
    expect(await tenant.sql('select id, item from recycle_bin')).toEqual([{ id: entry, item: Id }]);
  });

  test('creates a site, which only its creator can open', async ({ tenant }) => {
    const create = () => sharePoint(tenant, 'staff').site.createCommunicationSite('Thanks', 1033, false, `${tenant.url}/sites/thanks`);
    expect(await create()).toMatchObject({ SiteStatus: 1, SiteUrl: `${tenant.url}/sites/thanks` });
    expect((await create()).SiteStatus).toBe(4);
    expect(await sharePoint(tenant, 'staff', 'thanks').web.associatedOwnerGroup.users()).toMatchObject([{ Title: 'Maya Lindqvist' }]);
    await expect(sharePoint(tenant, 'owner', 'thanks').web()).rejects.toMatchObject({ status: 403 });
  });

  test('writes a tenant property only where custom script is allowed', async ({ tenant }) => {
    const catalog = await sharePoint(tenant, 'owner').getTenantAppCatalogWeb();
    const read = () => sharePoint(tenant, 'staff').web.getStorageEntity('Colour');
    await expect(catalog.setStorageEntity('Colour', 'teal')).rejects.toThrow('-2147024891');
    await tenant.faults('customScript');
    await catalog.setStorageEntity('Colour', 'teal', 'The accent');
    expect(await read()).toMatchObject({ Value: 'teal', Description: 'The accent' });
    await catalog.removeStorageEntity('Colour');
    expect((await read()).Value).toBeUndefined();
  });

  test('finds a retitled list by its address, and reads a row’s versions', async ({ tenant }) => {
    const list = sharePoint(tenant, 'owner').web.getList('/sites/kudos/Lists/KudosWallSettings');
    await list.update({ Title: 'Options' });
    expect(await list.select('Title', 'RootFolder/Name').expand('RootFolder')()).toMatchObject({ Title: 'Options', RootFolder: { Name: 'KudosWallSettings' } });
    await list.items.getById(1).update({ Settings: '{' });
    expect(await list.items.getById(1).versions.select('VersionLabel', 'Settings')()).toMatchObject([
      { VersionLabel: '2.0', Settings: '{' },
      { VersionLabel: '1.0', Settings: expect.stringContaining('Europe/London') },
    ]);
  });

  test('gives a row rights of its own, and takes them back', async ({ tenant }) => {
    const [{ Id }] = await tenant.sql('select Id from KudosWall');
    const [row, asStaff] = ['owner', 'staff'].map((user) => sharePoint(tenant, user).web.lists.getByTitle('KudosWall').items.getById(Id));
    await row.breakRoleInheritance(false);
    expect((await row.select('HasUniqueRoleAssignments')()).HasUniqueRoleAssignments).toBe(true);
    expect(await row.roleAssignments.expand('Member', 'RoleDefinitionBindings')()).toMatchObject([
      { Member: { Title: 'Olivia Hartley' }, RoleDefinitionBindings: [{ Name: 'Full Control' }] },
    ]);
    await expect(asStaff()).rejects.toMatchObject({ status: 404 });
    await row.resetRoleInheritance();
    expect((await asStaff()).Id).toBe(Id);
  });

  test('follows the change log through a recycling, a restoring and its expiry', async ({ tenant }) => {
    const list = sharePoint(tenant, 'owner').web.lists.getByTitle('KudosWall');
    const kinds = { Item: true, Add: true, Update: true, SystemUpdate: true, DeleteObject: true, Restore: true };
    const since = (ChangeTokenStart, FetchLimit) => list.getChanges({ ...kinds, ChangeTokenStart, FetchLimit });
    const { CurrentChangeToken: start } = await list.select('CurrentChangeToken')();

    const { Id } = await list.items.add({ Message: 'First' });
    const [item, control] = [list.items.getById(Id), `lists/KudosWall/items/${Id}`];
    await item.update({ Message: 'Second' });
    const { Modified, 'odata.etag': etag } = await item();
    await tenant.control('POST', `${control}/system-update`, { Message: 'Third' });
    await tenant.control('POST', `${control}/recycle`);
    await tenant.control('POST', `${control}/restore`);
    expect(await item()).toMatchObject({ Message: 'Third', Modified, 'odata.etag': etag });

    const first = await since(start, '2');
    const rest = await since(first[1].ChangeToken);
    expect([...first, ...rest]).toMatchObject([1, 2, 15, 3, 7].map((ChangeType) => ({ ChangeType, ItemId: Id })));
    await expect(since(start, 2)).rejects.toMatchObject({ status: 400 });

    await tenant.control('POST', 'expire-change-log');
    await item.recycle();
    expect(await since(start)).toMatchObject([{ ChangeType: 3, ItemId: Id }]);
  });

  test('sees one part of a batch fail', async ({ tenant }) => {
    const [batch, execute] = sharePoint(tenant, 'staff').batched();
    const add = (SendKey) => batch.web.lists.getByTitle('KudosWall').items.add({ SendKey });
    const parts = Promise.allSettled([add('a'), add('a'), add('b'), batch.web.currentUser()]);
    await execute();
    expect(await parts).toMatchObject([
      { value: { SendKey: 'a' } },
      { reason: { status: 500 } },
      { value: { SendKey: 'b' } },
      { value: { Title: 'Maya Lindqvist' } },
    ]);
  });

  test('imports kudos in batches, with their own giver and date, while a part fails', async ({ tenant }) => {
    const person = (mailbox) => JSON.stringify([{ Key: `i:0#.f|membership|${mailbox}@fernhill.example` }]);
    const form = (values) => Object.entries(values).map(([FieldName, FieldValue]) => ({ FieldName, FieldValue }));
    const inOneBatch = async (calls) => {
      const [batch, execute] = sharePoint(tenant, 'owner').batched();
      const outcomes = Promise.allSettled(calls.map((call) => call(batch.web.lists.getByTitle('KudosWall'))));
      await execute();
      return outcomes;
    };
    const adding = (ImportKey, mailbox) => (list) =>
      list.addValidateUpdateItemUsingPath(form({ ImportKey, Recipient: person(mailbox) }), '/sites/kudos/Lists/KudosWall');

    await tenant.faults({ kind: 'serverError', inBatch: true, body: 'struck' });
    const [kept, leaver, struck, spare] = await inOneBatch([
      adding('kept', 'bo.nilsen'),
      adding('leaver', 'victor.lang'),
      adding('struck', 'bo.nilsen'),
      adding('spare', 'bo.nilsen'),
    ]);
    expect(leaver.value).toMatchObject([{ HasException: false }, { HasException: true }, { FieldName: 'Id', FieldValue: '0' }]);
    expect(struck.reason.status).toBe(500);

    const itemOf = (list, { value }) => list.items.getById(Number(value.at(-1).FieldValue));
    const history = form({ Author: person('alan.partridge'), Editor: person('alan.partridge'), Created: '2019-07-01 09:30:00' });
    await inOneBatch([
      (list) => itemOf(list, kept).validateUpdateListItem(history, true),
      (list) => itemOf(list, kept).update({ GiverKey: 'checked' }),
      (list) => itemOf(list, spare).recycle(),
    ]);
    const { items } = sharePoint(tenant, 'staff').web.lists.getByTitle('KudosWall');
    expect(await items.filter('ImportKey ne null').select('Created', 'GiverKey', 'Author/Title').expand('Author')()).toMatchObject([
      { Created: '2019-07-01T16:30:00Z', GiverKey: 'checked', Author: { Title: 'Alan Partridge' } },
    ]);
  });

  test('waits out a 429', async ({ tenant }) => {
    await tenant.faults({ kind: 'throttle', times: 1 });
    expect((await sharePoint(tenant, 'staff').web()).Title).toBe('Kudos');
    expect(await statuses(tenant)).toEqual([429, 200]);
  });

  test.describe('on a large list', () => {
    test.use({ server: { kudos: 6000, people: 200 } });

    test('pages by date once the index on Created is built', async ({ tenant }) => {
      await tenant.plant('KudosWall', Array(1600).fill({ Created: '2019-05-01T12:00:00Z' }));
      const list = sharePoint(tenant, 'owner').web.lists.getByTitle('KudosWall');
      const newestFirst = async () => {
        const ids = [];
        for await (const page of list.items.select('Id').orderBy('Created', false).top(1300)) ids.push(...page.map(({ Id }) => Id));
        return ids;
      };
      await list.fields.getByInternalNameOrTitle('Created').update({ Indexed: false });
      await expect(newestFirst()).rejects.toThrow('SPQueryThrottledException');
      await tenant.faults('indexBuilding');
      await list.fields.getByInternalNameOrTitle('Created').update({ Indexed: true });
      await expect(newestFirst()).rejects.toThrow('SPQueryThrottledException');
      await tenant.faults();
      expect(await newestFirst()).toEqual((await tenant.sql('select Id from KudosWall order by Created desc, Id')).map(({ Id }) => Id));
    });

    test('pages through it, and is refused an unindexed filter', async ({ tenant }) => {
      const list = sharePoint(tenant, 'staff').web.lists.getByTitle('KudosWall');
      const ids = [];
      for await (const page of list.items.select('Id').orderBy('Id', false).top(2500)) ids.push(...page.map(({ Id }) => Id));
      expect(ids).toEqual((await tenant.sql('select Id from KudosWall order by Id desc')).map(({ Id }) => Id));
      await expect(list.items.filter("ValueKey eq 'teamwork'")()).rejects.toThrow('SPQueryThrottledException');
    });
  });

  test.describe('on an empty site', () => {
    test.use({ server: { empty: true } });

    test('provisions a list with columns and rights of its own', async ({ tenant }) => {
      const { web } = sharePoint(tenant, 'owner');
      const { created, list } = await web.lists.ensure('Ideas', 'Suggestions');
      expect(created).toBe(true);
      await list.update({ WriteSecurity: 2 });
      await list.fields.addText('Key', { Indexed: true, EnforceUniqueValues: true });
      await list.fields.createFieldAsXml({ SchemaXml: '<Field Type="Note" Name="Body" DisplayName="The idea"/>', Options: 8 });
      await list.fields.getByInternalNameOrTitle('Title').update({ Required: false });

      const { BasePermissions: read } = await web.roleDefinitions.getByType(2)();
      const level = await web.roleDefinitions.add('Suggest', '', 100, { High: Number(read.High), Low: Number(read.Low) | 2 });
      await list.breakRoleInheritance(false);
      await list.roleAssignments.add((await web.associatedVisitorGroup()).Id, level.data.Id);

      const asStaff = sharePoint(tenant, 'staff').web.lists.getByTitle('Ideas');
      expect(await asStaff.currentUserHasPermissions(PermissionKind.AddListItems)).toBe(true);
      expect(await asStaff.currentUserHasPermissions(PermissionKind.EditListItems)).toBe(false);
      const item = list.items.getById((await asStaff.items.add({ Key: 'k', Body: 'More plants' })).Id);
      await item.update({ Body: 'Ferns' }, '"1"');
      await expect(item.update({ Body: 'Cacti' }, '"1"')).rejects.toMatchObject({ status: 412 });
      expect(await tenant.sql('select Key, Body from Ideas')).toEqual([{ Key: 'k', Body: 'Ferns' }]);
    });
  });
});

test.describe("Microsoft's Graph client", () => {
  test('searches people and gets only the basic profile', async ({ tenant }) => {
    const client = graph(tenant, 'staff');
    const search = () => client.api('/users').search('"displayName:smith"').count(true).select(['mail', 'department']);
    const found = await search().header('ConsistencyLevel', 'eventual').get();
    expect(found['@odata.count']).toBe(3);
    expect(found.value[0]).toEqual({ mail: 'john.smith@fernhill.example', department: null });
    await expect(search().get()).rejects.toMatchObject({ statusCode: 400, code: 'Request_UnsupportedQuery' });
  });

  test('gets a photo, or a 404', async ({ tenant }) => {
    const photo = (mailbox) => graph(tenant, 'staff').api(`/users/${mailbox}@fernhill.example/photos/48x48/$value`);
    const image = Buffer.from(await photo('alan.partridge').responseType(ResponseType.ARRAYBUFFER).get());
    expect([image.toString('latin1', 1, 4), image.readUInt32BE(16)]).toEqual(['PNG', 48]);
    await expect(photo('bo.nilsen').get()).rejects.toMatchObject({ statusCode: 404, code: 'ImageNotFound' });
  });

  test('waits out a 429', async ({ tenant }) => {
    await tenant.faults({ kind: 'throttle', times: 1 });
    expect((await graph(tenant, 'staff').api('/me').get()).displayName).toBe('Maya Lindqvist');
    expect(await statuses(tenant)).toEqual([429, 200]);
  });

  test('follows a delta query through its pages, a deletion and its expiry', async ({ tenant }) => {
    const client = graph(tenant, 'app');
    const follow = async (request) => {
      const items = [];
      const pages = new PageIterator(client, await request.get(), (item) => items.push(item) > 0);
      await pages.iterate();
      return { items, link: pages.getDeltaLink() };
    };
    const list = '/sites/localhost:/sites/kudos:/lists/KudosWallDepartments';
    const { items, link } = await follow(client.api(`${list}/items/delta`).expand('fields($select=Title)').top(4));
    expect(items.map(({ fields }) => fields)).toEqual(await tenant.sql('select Title from KudosWallDepartments'));

    await tenant.control('DELETE', 'lists/KudosWallDepartments/items/2');
    expect((await follow(client.api(link))).items).toEqual([{ id: '2', deleted: { state: 'deleted' } }]);
    await tenant.control('POST', 'expire-delta-links');
    await expect(client.api(link).get()).rejects.toMatchObject({ statusCode: 410 });
  });
});
