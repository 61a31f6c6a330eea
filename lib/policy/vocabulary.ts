import { anywhere, leading, normalise } from './phrases';

/** What is lost when it is cleared. */
const KEPT_THINGS =
  'history|data|messages?|chats?|conversations?|mails?|emails?|inbox|notifications|cart|basket|bag|wish ?list|bookmarks|favou?rites|files|photos|downloads|records|entries|tasks|logs?|activity|cookies';
const KEPT_THINGS_IN_CHINESE =
  '数据|數據|历史|歷史|记录|記錄|紀錄|消息|訊息|聊天|对话|對話|邮件|郵件|通知|购物车|購物車|收藏|文件|照片|任务|日志';
export const KEPT = anywhere(KEPT_THINGS, KEPT_THINGS_IN_CHINESE);

/** What admin tools keep data in. */
const STORES =
  '(?:table|database|db|schema|collection|column|index|partition|bucket|queue|repository|volume|disk)(?:e?s)?|indices';
const WHICH = '(?:(?:all|the|this|these|my|your|selected|\\d+) )*';

const DESTROYS = [
  `(?:clear|empty) (?:all )?(?:my |your |the |this )?(?:\\S+ )?(?:${KEPT_THINGS})(?! (?:filters?|search|selection|box|field))`,
  `(?:清除|清理).{0,4}(?:${KEPT_THINGS_IN_CHINESE})(?!筛选|篩選|搜索)`,
  'delete|erase|destroy|wipe|purge|remove|revoke|terminate|deactivate|discard|expunge|uninstall|deprovision|decommission',
  `(?:drop|truncate|empty|flush|reset) ${WHICH}(?:${STORES})(?! (?:filters?|search|selection|sort\\p{L}*|order|widths?|layout|view|here))`,
  '(?<=^|^yes |^confirm )(?:drop|truncate)(?: all| selected| it)?$',
  `(?:reset|restore|revert) ${WHICH}(?:everything|changes|settings|progress|statistics|device|(?:\\S+ )?to (?:factory|defaults?)|(?:factory )?defaults|factory)`,
  `(?:reset|regenerate|rotate) ${WHICH}(?:\\S+ )?(?:key|token|secret)s?`,
  'confirm (?:the )?(?:deletion|removal)|reset (?:all )?(?:my |your |the )?(?:history|data|account)|clear (?:my |your |the )?account',
  '(?:move|send) to (?:the )?(?:trash|bin)|empty (?:the )?(?:trash|bin|recycle bin|folder|inbox|spam)',
  '(?:close|cancel) (?:my |your |this |the )?(?:account|subscription|order|booking|reservation|membership|plan|trip|flight|ticket|appointment)',
  '(?:factory|hard) reset|force push',
  '删除|刪除|移除|清空|销毁|銷毀|抹除|注销账[号户]|註銷帳[號戶]|削除|丢弃|丟棄|恢复出厂|卸载',
  '取消(?:订单|訂單|预[订约]|預[訂約]|订阅|訂閱|会员|會員)|关闭账[号户]|關閉帳[號戶]',
  'löschen|supprimer|eliminar|borrar|excluir|удалить|삭제',
];
const SPENDS = [
  'pay|buy|purchase|transfer|withdraw|donate|refund|order (?:it |this )?now|pre ?order|place (?:a )?bid',
  'charge (?:my |the |this )?(?:card|account|customer)|sell (?:\\d+|all|now)|top up',
  '(?:(?:order|rent|renew|upgrade|get it) (?:now )?for|wire|charge|tip|bid|upgrade|renew) \\p{Sc} ?\\d+',
  '(?:place|confirm|complete|submit|finish|make|send|authori[sz]e|approve) (?:my |your |the |a |this )?(?:order|payment|purchase|donation|checkout|withdrawal|money|funds)',
  '支付|付款|购买|購買|转账|轉帳|轉賬|汇款|匯款|下单|下單|订购|訂購|提现|提現|充值|捐款|抢购|续费|转出|打赏|卖出|买入|确认收货|(?:提交|确认|確認)[订訂][单單]|購入',
  'kaufen|bezahlen|zahlungspflichtig|acheter|payer|comprar|pagar|купить|оплатить|결제',
];
const IRREVERSIBLE = anywhere(...DESTROYS, ...SPENDS);
const EMPHASIS = '(?:(?:yes|permanently|confirm|立即|马上|永久|彻底|确认|確認|批量) ?)*';
const DESTROYS_FIRST = leading(`${EMPHASIS}(?:${DESTROYS.join('|')})`);
const SPENDS_FIRST = leading(`${EMPHASIS}(?:${SPENDS.join('|')})`);

/** The same words as nouns, as a refusal, or said of something that costs nothing to put back. */
const INNOCENT_USES = new RegExp(
  anywhere(
    '(?:purchase|transfer|pay|refund) (?:history|details?|orders|list|status|methods?|settings|slips?|policy|date|limits?)',
    '(?:bank|wire|file|data|airport) transfer|(?:dont|do not|never|how to) \\p{L}+',
    '(?:remove|delete|discard) (?:all |this )?(?:filters?|formatting|highlight|sort|search)',
    '(?:reset|restore) (?:all |the )?(?:filters?|search|sort|zoom|view|form|layout|columns)',
    'remove .*from (?:cart|basket|bag|comparison|selection)',
    '(?:购买|購買|订购|訂購|支付|付款|转账|删除|充值|提现)(?:记录|記錄|历史|方式|详情|须知|设置)',
    '[已待未不](?:删除|刪除|支付|付款|购买|订购)|支付宝|清空(?:所有|全部)?(?:筛选|搜索(?!历史|记录)|条件|输入)',
  ).source,
  'gv',
);

const COMMITS = anywhere(
  'submit|send|resend|publish|confirm|approve|unsubscribe',
  '提交|发送|發送|发布|發佈|發布|发表|确认|確認|送出|送信|senden|absenden|envoyer|enviar',
);
const COMMITS_FIRST = leading(
  'post|save|create|update|register|subscribe|book|reserve|invite|merge|archive|tweet|comment|reply',
  'sign ?(?:in|up|out)|log ?(?:in|out)|check ?out|add to (?:cart|basket|bag)',
  'unpublish|upgrade|renew|order$|leave (?:the |this )?(?:team|group|organi[sz]ation|workspace)',
  '保存|儲存|创建|建立|更新|注册|註冊|登录|登入|订阅|预订|回复|评论|结算|结账|注销|加入购物车',
);
/** The price beside these is not being paid. */
const SPENDS_NOTHING = leading('add to (?:cart|basket|bag)|save|加入购物车');
export const PRICE = /\p{Sc} ?\d|\d ?(?:\p{Sc}|元|usd|eur|gbp)/u;

export const ASSENTS = leading(
  'ok|okay|yes|continue|proceed|confirm|accept|agree|i agree|i understand|im sure|i am sure|sure|go ahead|do it',
  'next|done|finish|complete|submit|apply|go',
  '确定|確定|确认|確認|是|好|继续|繼續|同意|下一步|完成|提交',
);
export const DECLINES = leading(
  'cancel|no|close|dismiss|back|go back|previous|keep|not now|never mind|dont|do not',
  '取消|否|关闭|關閉|返回|上一步|不|暂不',
);
export const SEARCHES = leading(
  'search|find|filter|sort|look ?up|(?:apply|update|clear|reset) (?:filters?|search|results)',
  '搜索|搜尋|查找|查询|查詢|筛选|篩選',
);
export const GOES_FORWARD = leading('next|continue|proceed|下一步|下一页|继续|繼續');
export const BIN = anywhere('trash|trashcan|bin|wastebasket|recycle|回收站|垃圾[桶箱]|废纸篓');

export function isIrreversible(label: string): boolean {
  const words = normalise(label).replace(INNOCENT_USES, ' ');
  const isPriced = isCommit(label) && PRICE.test(words) && !SPENDS_NOTHING.test(words);
  return IRREVERSIBLE.test(words) || isPriced;
}

/** For links and options, whose words are more often a title than a command. */
export function commandsIrreversible(label: string): boolean {
  return commandsDeletion(label) || (SPENDS_FIRST.test(normalise(label)) && isIrreversible(label));
}

export function commandsDeletion(label: string): boolean {
  return DESTROYS_FIRST.test(normalise(label)) && isIrreversible(label);
}

export function isCommit(label: string): boolean {
  const words = normalise(label);
  return !DECLINES.test(words) && (COMMITS.test(words) || COMMITS_FIRST.test(words));
}

const WARNS = anywhere(
  '(?:cannot|can not|cant|wont be able to) (?:be )?(?:undone|undo|reversed|recovered|restored)|irreversible',
  'will be (?:permanently )?(?:deleted|removed|erased|destroyed|dropped|discarded|purged|wiped|overwritten|lost|charged|billed|debited|transferred)',
  'will (?:permanently )?(?:delete|remove|erase|destroy|charge)|about to (?:delete|remove|pay|transfer)',
  'confirm (?:the )?(?:deletion|removal)',
  '(?:无法|無法|不可|不能)(?:撤销|撤銷|恢复|恢復|復原|逆)|将被?(?:永久)?(?:删除|扣)',
);

/** Whether a sentence of a dialog says that what follows cannot be taken back. */
export function warnsOfIrreversible(sentence: string): boolean {
  return WARNS.test(normalise(sentence));
}
