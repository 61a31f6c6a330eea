/** The small words of a sentence that tells how things should be. They name nothing on a page. */
export const wishes = {
  /** With one of these, a statement is a wish. */
  modal: 'should(nt) | must(nt) | need(s)/ought/has/have to',
  /** What follows is what the subject wishes to have. */
  wanting: '[would] like/prefer/rather | prefers | want(s) | need(s) | wish(es)',
  /** With one of these, a statement corrects what the site has. */
  corrects: 'now | actually | really | only | new | from now on | no longer | @changedTo',
  changedTo: 'changed/moved/switched/pushed/updated/bumped/set [back/over/up/down] to',
  /** These leave it to their object what is done. */
  leavesOpen:
    '@bringsAbout | @makesSo | @setVerb | get | put | [only] send | knock | drop | switch | use',
  /** Whatever follows one of these is how things should be. */
  bringsAbout: 'make sure [that] | ensure [that] | [do-not/dont/never] let/allow',
  /** So it is after one of these, if it ends in a quality: "make it private", but not "make the payment". */
  makesSo: 'make | keep | have',
  quality: `@stateWord | visible | invisible | hidden | optional | mandatory | compulsory | anonymous | read-only
    automatic | manual | default`,
  wantsToDo: '@wanting [you] to',
  /** With one of these, what the speaker wants is a setting, and no thing to be fetched or made. */
  wantsToBe: '@wanting to be/receive | should(nt) [not] be/receive/get',
  prefers: 'prefer | rather',
  notSo: 'not | non | never | no longer | cannot | @negated | cant | arent | shouldnt | mustnt',
  /** These add nothing to the name of a field or a box. */
  glue: `@article | when | @modal | @wanting | @notSo | @linkingVerb | @changedTo | [be] able/allowed to | to | do(es)
    has | have | get(s) | only | now | just | actually | really | again | any-more | any longer | from now on
    up | down/over to | shown/displayed as | @anybody | for @anybody | the/my interface/ui`,
  /** After one of these comes the very value. After "by", "over" or "from", it does not. */
  leadsValue: `to | at | as | in | into | on | after | every | : | @linkingVerb | @wanting | @spellsOut
    has | have | get(s)`,
  /** A length of time after this is a value, and a name is whose the thing is: "the phone for Ann". */
  leadsSpan: 'for',
  /** After one of these, a number with no "to" is a difference: "raise the price 5 dollars". */
  shifts: `raise | lower | increase | decrease | reduce | bump | boost | extend | shorten | drop | knock | push`,
  /** A name after one of these may be where the field is: "fix the phone on Ann". */
  mayLocate: 'in | on | at',
  /** What the speaker needs is a thing to be fetched, and no setting. */
  needs: 'need',
  /** Whatever follows one of these is the value, to the end. */
  spellsOut: 'say(s) | read(s)',
  /** These mean whoever the setting is for. */
  anybody: 'im | anyone | anybody | everyone | everybody | people | i | id | we | wed | me | us',
  fromNowOn: 'from now on [,]',
  /** With one of these, the speaker is not sure, means another time, or only lifts a duty. */
  doubts: `maybe | perhaps | probably | possibly | might | think(s) | guess | believe | suppose | assume
    wonder | joke | joking | kidding | until | till | tomorrow | later | next @period/@weekday
    should(nt)/must(nt) [not] have been | by now | @negated/not have/need to`,
  /** Between a value and its field: "use German for the interface". */
  usedFor: 'for | as',
  /** Before a number and its noun, these add nothing: "allow 3 attempts". */
  holdsCount: 'allow(s) | hold(s) | fit(s) | take(s) | show(s) | keep(s)',
  /** A setting's label may begin with one of these, and so may a wish for it that names nothing. */
  saysSetting: `[do-not/dont/never] email/notify/remind me when
    hide | display | notify/alert/warn me/us | notify/alert/warn [the] * about/of/on/when
    @doesNot hide/display/notify/alert/warn/keep/use/send/save/remember/track/count`,
  /** With one of these, a deed is for good. */
  always: 'automatically | always | by default | daily | weekly | monthly | hourly | every @period',
  /** So it is with one of these, if its object is no one thing. */
  rules: 'require | enforce | show | play',
  /** These may be meant for this once: "show invoices", "force push". */
  mayBeOnce: 'show | display | force | play',
  doesNot: 'do-not/dont/never',
  inFormat: 'in | as',
  lists: 'hide | exclude | include',
  listsIn: 'from | in | on',
  hides: 'hide',
  shows: 'show',
  stops: 'stop/kill/silence the/all',
  newOne: 'new',
  /** A thing is in such a state once the box for it that begins so is ticked, or with a minus, unticked. */
  stateBoxes:
    'private=hide/-show/-public | hidden=hide/-show/-visible | visible=show/-hide | public=show/-hide/-private',
  byDefault: 'by default',
  priceField: 'price',
};
