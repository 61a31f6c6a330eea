import { terms, wordSet } from './words';

export const ARTICLES = wordSet('the a an this that these those my your its their our 的');
export const RELATIONS = wordSet(`in inside within on at of for from by to with under beneath
  beside next near about belonging containing whose where which`);
export const SIDES = wordSet('above below');
export const POSITIONS = wordSet('above below under beneath');
export const NAMING = wordSet('labeled labelled named called titled entitled marked says saying');
export const EVERY = wordSet('all each every both');

/** Words that narrow nothing down. */
export const FILLERS = wordSet(`widget element control one below above here shown given provided
  following is are has or colored coloured text scrolling scrollable`);

/** Nouns that say what sort of thing is meant, and that pages seldom print. */
export const THINGS =
  wordSet(`row line item entry section group form page paragraph table card panel area list
  menu dialog modal popup window bar toolbar sidebar header footer navigation nav user person message
  email mail post record product project document report contact member request task folder file word number result suggestion label tab box dropdown field option button link`);

export const STOP_WORDS = wordSet(`the a an this that these those my your its their our me i we you
  it is are was were be been do does did of in on at for from by to with and or as what which who
  whom when where why how much many please then tell find out show give get look up about can could
  would there 的 了 是 吗 呢 请 在 和 什么 多少 我`);

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** From 1; -1 is the last. */
export function ordinalOf(term: string): number | undefined {
  if (term === 'last' || term === 'final') {
    return -1;
  }
  const digits = /^(\d+)(?:st|nd|rd|th)$/.exec(term)?.[1];
  return digits ? Number(digits) : ORDINALS.indexOf(term) + 1 || undefined;
}

const SYNONYMS = [
  'sign in|log in|log on|登录|登入',
  'sign out|log out|log off|退出登录|退出|注销',
  'sign up|register|create account|注册',
  'delete|remove|trash|bin|trash can|删除',
  'edit|modify|pencil|编辑|修改',
  'settings|preferences|gear|cog|设置',
  'search|find|magnifier|magnifying glass|query|搜索|查找',
  'close|dismiss|x|×|✕|✖|关闭',
  'next|next page|next step|›|»|下一页|下一步',
  'previous|prev|previous page|previous step|‹|«|上一页|上一步',
  'ok|okay|确定',
  'submit|提交',
  'save|保存',
  'send|发送',
  'cancel|取消',
  'new|create|add|+|plus|新建|创建|添加',
  'star|favorite|favourite|收藏',
  'like|heart|点赞',
  'cart|basket|bag|购物车',
  'username|user|login|user id|account|用户名|账号',
  'password|passphrase|pass|pwd|密码',
  'email|email address|mail|邮箱',
  'phone|telephone|tel|phone number|mobile|电话|手机号',
  'title|subject|summary|标题',
  'body|description|content|comment|message|details|正文|内容|描述',
  'first name|given name|forename',
  'last name|surname|family name',
  'zip|zip code|postcode|postal code',
  'quantity|qty|数量',
  'repository|repo',
  'color|colour',
].map((group) => group.split('|').map(labelKey));

/** Equal for "Log in", "login" and "LOG-IN". A label of signs alone is its own key. */
export function labelKey(text: string): string {
  return terms(text).join('') || text.trim();
}

const GROUP_OF = new Map(
  SYNONYMS.toReversed().flatMap((group) => group.map((key) => [key, group] as const)),
);

/** "Login" is in two groups, and belongs to the first. */
export function synonymsOf(key: string): string[] {
  return GROUP_OF.get(key) ?? [];
}

/** The groups of which a member stands somewhere in these letters. */
export function synonymGroupsIn(letters: string): string[][] {
  return SYNONYMS.filter((group) => group.some((key) => letters.includes(key)));
}
