// What the Tenant pane offers. A switch turns on one fault of the local tenant, or several.

/** @typedef {{ kind: string, every?: number }} Fault */
/** @typedef {{ label: string, faults: Fault[] }} FaultSwitch */

/**
 * @param {string} label
 * @param {string} kind
 * @param {{ every?: number }} [narrowing]
 * @returns {FaultSwitch}
 */
const single = (label, kind, narrowing) => ({ label, faults: [{ kind, ...narrowing }] });

/** @type {FaultSwitch} */
const EVERY_REPORTED_BEHAVIOUR = {
  label: 'Every reported behaviour',
  faults: [
    { kind: 'throttlePage', every: 23 },
    { kind: 'throttlePage406', every: 29 },
    { kind: 'expiredDigest', every: 1 },
    ...['tokenHangs', 'lockdown', 'closedRoot', 'otherLanguage', 'dateOffsets', 'noOr'].map((kind) => ({ kind })),
  ],
};

/** @type {Record<string, FaultSwitch[]>} */
export const SWITCHES_BY_GROUP = {
  'All at once': [EVERY_REPORTED_BEHAVIOUR],
  'Failing requests': [
    single('Answer slowly', 'latency'),
    single('Never answer', 'noReply'),
    single('Lose the reply after a write', 'lostReply'),
    single('Throttle (429 with Retry-After)', 'throttle'),
    single('Send every fifth to the throttle page (200)', 'throttlePage', { every: 5 }),
    single('Send every fifth to the throttle page (406)', 'throttlePage406', { every: 5 }),
    single('Expire the digest on a write’s first try', 'expiredDigest', { every: 1 }),
    single('Deny access (403)', 'forbidden'),
    single('Fail (500)', 'serverError'),
  ],
  Graph: [
    single('No consent for Graph', 'noGraphConsent'),
    single('No consent for Teams chat', 'noChatConsent'),
    single('The token never comes', 'tokenHangs'),
  ],
  Sites: [
    single('Lockdown mode', 'lockdown'),
    single('Close the root site to its visitors', 'closedRoot'),
    single('Name the staff group in German', 'otherLanguage'),
    single('Nobody may create a site', 'noSelfService'),
    single('Allow custom script, and so tenant properties', 'customScript'),
  ],
  Lists: [
    single('No lists', 'noLists'),
    single('Give dates an offset (-08:00)', 'dateOffsets'),
    single('Read a form’s dates in the site’s zone', 'formsInSiteZone'),
    single('Ignore a form’s Created', 'formsDropDates'),
    single('Refuse “or” above 5,000 rows', 'noOr'),
    single('Refuse ranges of Id above 5,000 rows', 'noIdRanges'),
    single('The index on Created is still building', 'indexBuilding'),
  ],
};
