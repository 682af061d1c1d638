// A seeded catalogue, and the queries that both servers get.

const TOPICS = ['Power BI', 'Azure', 'SharePoint', 'Teams', 'Dynamics 365', 'Copilot', 'Fabric', 'Sentinel',
  'Intune', 'Purview', 'SQL Server', 'Power Apps', 'Kubernetes', 'Exchange', 'Defender', 'Entra'];
const OFFERS = ['Migration', 'Assessment', 'Workshop', 'Support', 'Training', 'Accelerator', 'Health Check',
  'Rollout', 'Governance', 'Integration', 'Roadmap', 'Operations'];
const COMMON = ('and the for with of to a in your data service team design plan cloud report security users ' +
  'review platform delivery business process managed monthly analytics backup network identity').split(' ');
const REVENUE_TYPES = ['Subscription', 'Fixed price', 'Time and materials', 'Licence'];
const SERVICE_AREAS = ['Cloud', 'Data & AI', 'Security', 'Modern Work', 'Applications', 'Advisory'];
const VOCABULARY = 20_000;
const QUERIES = 1000;

/** @typedef {{ name: string, description: string, revenueType: string, serviceArea: string }} Product */

/** @param {number} seed */
function dice(seed) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  /** @type {<T>(list: ArrayLike<T>) => T} */
  const pick = (list) => list[Math.floor(random() * list.length)];
  return { random, pick };
}

/**
 * Names of three or four words, and descriptions of about 28 whose frequencies follow Zipf's law.
 * @param {number} count
 * @returns {Product[]}
 */
export function products(count) {
  const { random, pick } = dice(20_261_231);
  const invent = () => Array.from({ length: pick([2, 3, 3, 4]) }, () => pick('bcdfghklmnprstvw') + pick('aeiou')).join('');
  const words = [...COMMON, ...Array.from({ length: VOCABULARY }, invent)];
  const word = () => words[Math.floor(words.length ** random()) - 1];
  const phrase = () => Array.from({ length: 8 + Math.floor(random() * 10) }, word).join(' ');
  return Array.from({ length: count }, () => ({
    name: `${pick(TOPICS)} ${pick(words).replace(/^./, (letter) => letter.toUpperCase())} ${pick(OFFERS)}`,
    description: `${pick(OFFERS)} ${phrase()}, on ${pick(TOPICS)} ${phrase()}.`,
    revenueType: pick(REVENUE_TYPES),
    serviceArea: pick(SERVICE_AREAS),
  }));
}

/** @param {Product[]} list */
export function csv(list) {
  const rows = list.map((product, index) => [index + 1, ...Object.values(product).map((text) => `"${text}"`)].join());
  return ['ID,Product Name,Product Description,Revenue Type,Service Area', ...rows].join('\r\n');
}

/**
 * Request bodies, in equal shares of each kind of query.
 * @param {Product[]} list
 */
export function activities(list) {
  const { random, pick } = dice(7);
  /** @type {((product: Product) => Record<string, string>)[]} */
  const kinds = [
    ({ name }) => ({ productName: name }),
    () => ({ productName: pick(TOPICS) }),
    ({ name }) => ({ productName: name.slice(0, 1 + Math.floor(random() * name.length)).trim() }),
    () => ({ productName: `${pick(TOPICS)} ${pick(OFFERS).replace(/(?<=^...)./, '')}` }),
    ({ description }) => ({ productDescription: description.split(' ').slice(3, 5).join(' ') }),
    ({ revenueType, serviceArea }) => ({ productName: pick(TOPICS), revenueType, serviceArea }),
    ({ serviceArea }) => ({ serviceArea }),
    () => ({ productName: 'quantum zebra' }),
  ];
  return Array.from({ length: QUERIES }, (_, index) => {
    const filters = kinds[index % kinds.length](pick(list));
    return JSON.stringify({
      type: 'invoke',
      name: 'composeExtension/query',
      channelId: 'msteams',
      serviceUrl: 'http://127.0.0.1/connector',
      from: { id: 'user' },
      recipient: { id: 'bot' },
      conversation: { id: 'chat' },
      value: {
        commandId: 'productSearch',
        parameters: Object.entries(filters).map(([name, value]) => ({ name, value })),
        queryOptions: { skip: 0, count: 25 },
      },
    });
  });
}
