const TROUBLE =
  /\b(?:errors?|invalid|fail(?:ed|ure|s)?|incorrect|wrong|denied|forbidden|unauthori[sz]ed|rejected|declined|unable|cannot|can['’]t|could ?n[o’']t|(?:is|are) required|must (?:be|have|not|contain|accept|agree)|already (?:exists?|taken|used|in use|been)|try again|not (?:found|allowed|permitted|valid|saved|sent|available|match)|too (?:short|long|many)|please (?:enter|fill|select|choose|provide|correct))\b|错误|失败|无效|不能|无法|必填|不正确/i;
const REASSURING = /\b(?:no|0|without) (?:errors?|failures?)\b/i;
const GOOD_NEWS =
  /\b(?:success\w*|saved|sent|created|added|updated|deleted|removed|done|complete\w*|thanks?|welcome|submitted|copied|archived|signed|logged|subscribed|confirmed|applied|uploaded|received|placed|results?)\b|成功|已/i;

/** Whether a message says that something went wrong. */
export function soundsWrong(message: string): boolean {
  return TROUBLE.test(message) && !REASSURING.test(message);
}

/** An alert is given less benefit of the doubt than a line of text. */
export function isBadAlert(message: string): boolean {
  return (
    soundsWrong(message) ||
    (/\b(?:not|no|never|required|missing|only|expired|sorry|out of|limit\w*|problem|taken|unavailable|locked)\b|n['’]t\b/i.test(
      message,
    ) &&
      !REASSURING.test(message) &&
      !(GOOD_NEWS.test(message) && !/\bnot\b|n['’]t\b/i.test(message)))
  );
}
