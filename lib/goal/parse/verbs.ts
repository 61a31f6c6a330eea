/** The verbs of each family of instruction, as alternatives of a regular expression. */
export const VERBS = {
  click: '(?:double|right)[- ]?click|click|tap|press|hit|push|hover|mouse over|focus',
  visit: 'go to|go into|navigate to|switch to|head to|open|visit|view|follow|expand|collapse',
  type: 'type|enter|input|write|put|paste|key in|fill in|fill out|fill',
  set: 'set|change|replace|update|adjust|slide|make|clear|empty',
  choose: 'select|choose|pick|highlight',
  tick: 'tick|untick|check|uncheck|deselect|unselect|enable|disable|turn|switch|toggle',
  search: 'search|look up|look for',
  signIn: 'sign[- ]?in|log[- ]?in|log on|sign[- ]?up|register',
  move: 'drag|move|upload|attach|copy|scroll|go back|navigate back|wait',
  /** These are looked for on a control as they are. */
  labelled:
    `submit|save|send|create|add|delete|remove|archive|edit|close|dismiss|cancel|confirm|accept
    |reject|decline|approve|apply|continue|proceed|finish|publish|post|reply|forward|share|like|star
    |unstar|mark|subscribe|unsubscribe|download|export|import|buy|pay|order|book|reset|refresh|sort
    |filter|start|stop|play|pause|sign out|log ?out|checkout|invite|restore|pin|unpin|block|mute
    |show|hide|agree|rename|transfer|place|install|join|leave|unfollow|retry|undo|compose|file
    |respond|repeat|retype|answer|renew|revoke|duplicate|assign|complete|purchase`.replace(
      /\s*\n\s*/g,
      '',
    ),
  /** These begin a new instruction, though most are beyond a decider with no model. */
  other:
    `find|locate|use|using|tell|summari[sz]e|report|read|compare|verify|ensure|explain|give|count
    |solve|calculate|draw|return|get|do|don['’]t|never|avoid|keep|navigate|go`.replace(
      /\s*\n\s*/g,
      '',
    ),
};

export const ANY_VERB = `(?:${Object.values(VERBS).join('|')})(?![\\w@.-]*\\w)`;

const LEADING_VERB = new RegExp(`^${ANY_VERB}`, 'i');

export function startsWithVerb(text: string): boolean {
  return LEADING_VERB.test(text);
}
