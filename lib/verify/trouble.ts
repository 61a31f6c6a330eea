const TROUBLE =
  /\b(?:errors?|invalid|fail(?:ed|ure|s)?|incorrect|wrong|denied|forbidden|unauthori[sz]ed|rejected|declined|unable|cannot|can['’]t|could ?n[o’']t|(?:is|are) required|must (?:be|have|not|contain|accept|agree)|already (?:exists?|taken|used|in use|been)|try again|not (?:found|allowed|permitted|valid|saved|sent|available|match)|too (?:short|long|many)|please (?:enter|fill|select|choose|provide|correct))\b|错误|失败|无效|不能|无法|必填|不正确/i;
const REFUSAL =
  /\b(?:(?:do|does|did|was|were|is|has|have|wo)(?: not|n['’]t)(?! have any| forget)|sorry|unfortunately|oops|expired|unavailable|locked|suspended|exceed(?:s|ed)|(?:your|the) (?:\w+ )?(?:limit|quota)|out of stock|sold out|timed out|offline|a problem|no such|not enough|insufficient|unknown|unrecogni[sz]ed)\b|不存在|已存在|已被|过期|超时|不足|上限|请输入|请填写|请选择/i;
const REASSURING = /\b(?:no|0|without) (?:errors?|failures?)\b/i;
const GOOD_NEWS =
  /\b(?:success\w*|saved|sent|created|added|updated|deleted|removed|done|complete\w*|thanks?|welcome|submitted|copied|archived|signed|logged|subscribed|confirmed|applied|uploaded|received|placed|results?)\b|成功|已/i;

/** Whether a message says that something went wrong. */
export function soundsWrong(message: string): boolean {
  const isRefusal = REFUSAL.test(message) && !/^(?:success|saved|thank)/i.test(message);
  return (TROUBLE.test(message) || isRefusal) && !REASSURING.test(message);
}

export function soundsRight(message: string): boolean {
  return GOOD_NEWS.test(message);
}

/** It opens by saying that something was done, as in "Changes saved." or "Your note has been sent". */
export function reportsSuccess(message: string): boolean {
  const [opening = ''] = message.split(/(?<=[.!?。！？])/);
  const isOther = /[?？]|\b(?:be|will|not|sign\w*|log\w*|welcome|results?|complete)\b|n['’]t\b/i;
  return soundsRight(opening) && !soundsWrong(opening) && !isOther.test(opening);
}

/** An alert is given less benefit of the doubt than a line of text. */
export function isBadAlert(message: string): boolean {
  return (
    soundsWrong(message) ||
    (/\b(?:not|no|never|required|missing|only|out of|limit\w*|problem|taken)\b|n['’]t\b/i.test(
      message,
    ) &&
      !REASSURING.test(message) &&
      !(GOOD_NEWS.test(message) && !/\bnot\b|n['’]t\b/i.test(message)))
  );
}
