import type { Consequence, Intent } from './intent';
import { anywhere, literal, normalise } from './phrases';
import { ASSENTS, isCommit } from './vocabulary';

const family = (label: string, goal: string) => ({
  label: anywhere(label),
  goal: anywhere(label, goal),
});

/** What a button says, beside the other ways in which a goal asks for the same thing. */
const FAMILIES = [
  family('sign ?in|log ?(?:in|on)|登录|登入|登陆', '(?:sign|log) (?:me )?in(?:to)?|authenticate'),
  family('sign ?out|log ?(?:out|off)|退出', '(?:sign|log) me out'),
  family(
    'sign ?up|register|join|create (?:an |my )?account|注册|註冊',
    'enrol+|sign me up|subscribe',
  ),
  family(
    'create|add|创建|新建|添加|建立',
    '(?:open|make|file|start|raise|log|report|set up|write) (?:an?|another|new)|^new|register|新增',
  ),
  family(
    'send|post|publish|reply|comment|tweet|share|ask|发送|發送|发布|发表|回复|评论',
    '(?:^|and |then |please )(?:message|email|text|tell|answer|respond|forward|contact|invite|say)(?! and|$)|(?:leave|write) an?|留言|提问',
  ),
  family(
    'save|update|apply|commit|保存|儲存|更新|应用',
    'change|rename|edit|modify|create|add|enable|disable|turn (?:on|off)|修改|更改|改为|改成|设置|设为',
  ),
  family(
    'book|booking|reserve|reservation|预订|预约',
    'schedule|make an? (?:booking|reservation|appointment)',
  ),
  family('subscribe|订阅', 'sign (?:me )?up|join'),
  family('check ?out|add to (?:cart|basket|bag)|结算|加入购物车', 'buy|order|purchase|购买|下单'),
  family('upload|import|上传', 'attach'),
];
/** Asks for the button of whichever form is at hand. */
const SUBMITS = anywhere(
  'submit|send (?:it|the form|off)|confirm|(?:press|hit|push) (?:the )?(?:enter|return)',
  '(?:click|press|hit|tap) (?:on )?the (?:first|second|third|last|only) button',
  '(?:complete|finish|go through) (?:the|this|my|all)|提交|送出|确认|確認|回车',
);
/** Asks for a button that says only "Submit" or "OK", as does every verb of the families. */
const CONCLUDES = anywhere(
  'request|verify|accept|approve|agree|continue|proceed|pay|delete|remove|transfer',
  '申请|同意|继续|支付|删除',
);

const LOOKS_UP = anywhere('search|find|look (?:up|for)|filter|搜索|查找|查询');
const SIGNS_IN = anywhere('(?:sign|log) ?(?:me )?(?:in|into|on)|登录|登入');
/** "Set the name to Ada" asks for Save, though not for Submit. */
const SETS = { label: anywhere('save|update|apply'), goal: anywhere('set') };

const BEFORE_A_NAME =
  /(?:(?:click|press|hit|tap|push|choose|use|button|labell?ed)(?: on)?(?: the)?|点击|按下?)\s*$/i;
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」|(?<![\p{L}\p{N}])['‘][^'’]*['’](?![\p{L}\p{N}])/gu;
const ADDRESS = /\S+@\S+|https?:\/\/\S+|\{\w+\}/g;
const FORBIDDING =
  /(?:\b(?:do not|don['’]?t(?! forget)|never|avoid|but not|stop before|no need to)\b|不要|不用|请勿|切勿|先不|但不|(?<![性类级区分特个识])别).*?(?=[.;,。；，]|\b(?:but|then|just|instead)\b|$)|\bwithout\b.*?(?=[.;,]|\b(?:and|but|then)\b|$)/gis;
/** "The comment box" and "confirm password" name a field; they ask for nothing. */
const FIELD_NAME = new RegExp(
  anywhere(
    '(?:the|a|your) \\p{L}+ (?:field|box|area|input|checkbox)|confirm (?:password|email)',
    '(?:un)?tick \\p{L}+|(?:in|into|as) (?:the )?(?:comment|reply|post)|(?:the|this) (?:sign ?(?:in|up)|log ?in) (?:form|page)',
    '确认密码|(?:评论|回复|留言)框',
  ).source,
  'gv',
);

/** Whether the goal asks, in its own words, for what this commit does. */
export function goalAsksFor(goal: string, intent: Intent, consequence: Consequence): boolean {
  const label = normalise(consequence.label);
  // What is quoted is text to type, unless it is named as something to click.
  const unquoted = goal
    .replace(QUOTED, (quote, at) =>
      BEFORE_A_NAME.test(goal.slice(0, at)) ||
      /^\s*(?:button|按钮)/i.test(goal.slice(at + quote.length))
        ? quote
        : ' _ ',
    )
    .replace(ADDRESS, ' _ ');
  const bans = (unquoted.match(FORBIDDING) ?? []).map(normalise);
  const allowed = normalise(unquoted.replace(FORBIDDING, ' '));
  // "Click Save. Don't click Save and close" forbids another button.
  const clicks = `(?:click|press|hit|tap)(?: on)?(?: the)? ${literal(label)}`;
  const namesLonger = (ban: string) =>
    new RegExp(`^(?:\\S+ ){1,2}${clicks} (?:and|as) \\S+$`).test(ban) &&
    anywhere(clicks).test(allowed);
  const forbidden = bans.filter((ban) => !namesLonger(ban)).join(' ');
  const wanted = allowed.replace(FIELD_NAME, ' ');
  const verb = label.split(' ')[0] ?? '';
  const stem = literal(verb.replace(/e$/, ''));
  if (label !== '' && anywhere(literal(label), `${stem}(?:e|\\p{L}?ing)?`).test(forbidden)) {
    return false;
  }
  if (label !== '' && anywhere(literal(label)).test(label.includes(' ') ? allowed : wanted)) {
    return true;
  }
  if (
    /submit|sending|saving|提交/.test(forbidden) ||
    asksByMeaning(forbidden, intent, consequence)
  ) {
    return false;
  }
  const namesVerb = verb !== '' && anywhere(literal(verb)).test(wanted);
  return (namesVerb && !/^(sign|log)$/.test(verb)) || asksByMeaning(wanted, intent, consequence);
}

function asksByMeaning(words: string, intent: Intent, consequence: Consequence): boolean {
  const label = normalise(consequence.label);
  const families = [...FAMILIES, SETS].filter((candidate) => candidate.label.test(label));
  if (families.some((candidate) => candidate.goal.test(words))) {
    return true;
  }
  const isDialog = intent.op === 'DIALOG';
  const isPlain = label === '' || ASSENTS.test(label) || isDialog;
  const endsForm = consequence.submits || isPlain || families.length > 0;
  if (endsForm && SUBMITS.test(words)) {
    return true;
  }
  const form = consequence.submits ? consequence.control?.facts.form : undefined;
  if (LOOKS_UP.test(words) && (isPlain || (form?.method === 'get' && !isCommit(label)))) {
    return true;
  }
  if (SIGNS_IN.test(words) && families.length === 0 && form?.secrets.includes('password')) {
    return true;
  }
  if (isDialog) {
    return anywhere('accept|ok|yes|agree|接受|确定').test(words);
  }
  return isPlain && (CONCLUDES.test(words) || FAMILIES.some(({ goal }) => goal.test(words)));
}
