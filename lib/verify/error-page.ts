import { actsOf } from '../goal/acts';
import { type Evidence, typedTexts } from './evidence';

const STATUS = '(?:40[0-5]|410|429|50[0-4]|52[0-6])';
const FAULT = [
  '(?:(?:page|file|resource|url) )?not found|(?:internal )?server error|forbidden|access denied',
  'bad (?:gateway|request)|service (?:temporarily )?unavailable|gateway time-?out|too many requests',
  'unauthori[sz]ed|something went wrong|an (?:unexpected )?error (?:has )?occurred|cannot (?:get|post) /\\S*',
  "(?:this|that|the) (?:requested )?(?:page|site|url)(?: you(?:'re| are| were)? [\\w ]{1,20}?)? (?:does(?: not|n't) exist|(?:could ?n[o']t|can(?:not|'t)) be (?:found|reached)|(?:was|is)(?: not|n't) (?:found|available|working)|no longer exists)",
  "we (?:could ?n[o']t|can(?:not|'t)) find (?:that|this|the) page(?: you[\\w' ]{1,24})?",
  '(?:你|您)?(?:要?访问的|请求的)?(?:页面|网页|頁面|網頁)(?:不存在|未找到|找不到了?|走丢了)|找不到(?:该|此)?(?:页面|网页|頁面|網頁)',
  '服务器(?:内部)?错误|服务(?:暂时)?不可用|禁止访问|出错了',
].join('|');
const CODE = `(?:http )?(?:error (?:code:? )?|错误 ?)?\\(?${STATUS}\\)?(?: error| ?错误)?`;
const GAP = '[\\s\\p{P}]*';

/** The whole text must say so: "500 recipes" and "How to fix a 404" are no errors. */
const ERROR = new RegExp(
  `^(?:(?:oops|whoops|sorry|error|抱歉|对不起)${GAP})?(?:(?:${CODE}${GAP})?(?:${FAULT})(?:${GAP}${CODE})?|${CODE})${GAP}$`,
  'iu',
);
const TITLE_PARTS = /\s[-–—|·•]\s|\s*[|｜]\s*|: /;
/** A title may go on, as in "Page not found at /offers". */
const ERROR_TITLE = /^(?:40[34]\b|(?:page )?not found|(?:internal )?server error)/i;
const OPENING_LINES = 3;

/** The words in which the page says that it is an error page, in its title or at its head. */
export function errorPage(evidence: Evidence): string | undefined {
  const { observation, text, task } = evidence;
  const last = actsOf(evidence.steps).at(-1);
  if (!last) {
    return undefined;
  }
  // A report named "Page not found" is where a link of that name leads.
  const ours = [task.goal, last.row?.name ?? '', ...typedTexts(evidence)].join('\n').toLowerCase();
  const isTheirs = (said: string) => !ours.includes(said.trim().toLowerCase());
  const isError = (said: string) => ERROR.test(said.trim().replaceAll('’', "'"));
  const hasArrived = last.before.url !== observation.url && !last.row?.facts.form?.search;
  const opening = hasArrived && !task.isQuestion ? text.main.trim().split('\n', OPENING_LINES) : [];
  // Below the first line, a lone number is more likely a count or a price.
  const headings = opening.filter((line, at) => at === 0 || /\p{L}/u.test(line));
  const parts = observation.title.split(TITLE_PARTS).filter(isTheirs);
  return parts.some((part) => isError(part) || ERROR_TITLE.test(part))
    ? observation.title
    : headings.filter(isTheirs).find(isError);
}
