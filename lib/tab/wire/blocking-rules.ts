import { type Browser, browser } from 'wxt/browser';
import { hasWord, REQUEST_WORDS } from '../../language/request-words';
import { nextRuleId } from '../site-block';

type Condition = Browser.declarativeNetRequest.RuleCondition;
type Rule = Omit<Browser.declarativeNetRequest.Rule, 'id'>;

/**
 * Chrome applies rules before the debugger sees a request, and they see no body. `backing` rules
 * stand beside the debugger, so they block only what it would drop in any case. `alone`, they are
 * all that there is.
 */
export interface Cover {
  stance: 'backing' | 'alone';
  isReadOnly: boolean;
}

const SENDING: Condition['resourceTypes'] = [
  'main_frame',
  'sub_frame',
  'xmlhttprequest',
  'ping',
  'other',
];
const DELETING = ['delete', 'destroy', 'remove', 'purge', 'erase'];
const SPENDING = [
  'pay',
  'payment',
  'payments',
  'purchase',
  'buy',
  'checkout',
  'orders',
  'transfer',
  'transfers',
  'withdraw',
];

const block = (condition: Condition, priority = 1): Rule => ({
  action: { type: 'block' },
  priority,
  condition: { resourceTypes: SENDING, ...condition },
});
/** In a filter, `^` is any sign that parts the words of an address. */
const withWord = (word: string, more: Condition = {}) => block({ urlFilter: `^${word}^`, ...more });

function rulesFor({ stance, isReadOnly }: Cover): Rule[] {
  const byAddress = DELETING.map((word) => withWord(word));
  if (isReadOnly) {
    return stance === 'backing'
      ? [block({ requestMethods: ['put', 'patch', 'delete'] }, 3)]
      : [block({ excludedRequestMethods: ['get', 'head', 'options'] }, 3), ...byAddress];
  }
  // Unstarring and its like are left to the gate. Only what is of a lower priority gives way to these.
  const slight = [...REQUEST_WORDS.reversible, ...REQUEST_WORDS.draft].filter(
    (word) => stance === 'backing' || !hasWord([word], 'alsoKept', 'draft'),
  );
  const spared = slight.map(
    (word): Rule => ({
      action: { type: 'allow' },
      priority: 2,
      condition: { urlFilter: `/${word}`, requestMethods: ['delete'] },
    }),
  );
  const spending = SPENDING.map((word) => withWord(word, { requestMethods: ['post'] }));
  const deleting = [block({ requestMethods: ['delete'] }), ...spared];
  return stance === 'backing' ? deleting : [...deleting, ...byAddress, ...spending];
}

/** A set of rules that outlives the debugger and the worker, and so fails closed. */
export class BlockingRules {
  #ids: number[] = [];
  /** They are the few that stand beside the debugger where writes are allowed. */
  onlyBack = false;
  #key = '';
  #update: Promise<void> = Promise.resolve();

  get areUp(): boolean {
    return this.#ids.length > 0;
  }

  /** `where` picks the tabs, and `more` is blocked besides. With nothing given, the rules are lifted. */
  set(cover?: Cover, where: Condition = {}, more: Condition[] = []): Promise<void> {
    // Chrome refuses a rule for no tabs.
    const isWanted = where.tabIds?.length !== 0 && (cover || more.length > 0);
    const key = isWanted ? JSON.stringify([cover, where, more]) : '';
    if (key !== this.#key) {
      const rules = [...(cover ? rulesFor(cover) : []), ...more.map((each) => block(each, 3))];
      const addRules = (isWanted ? rules : []).map((rule) => ({
        ...rule,
        id: nextRuleId(),
        condition: { ...rule.condition, ...where },
      }));
      const removeRuleIds = this.#ids;
      this.#key = key;
      this.onlyBack = key !== '' && cover?.stance === 'backing' && !cover.isReadOnly;
      this.#ids = addRules.map(({ id }) => id);
      this.#update = browser.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules });
    }
    return this.#update;
  }
}
