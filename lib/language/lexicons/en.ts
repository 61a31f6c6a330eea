import { outcomes } from './en-outcomes';
import { questions } from './en-questions';
import { remarks } from './en-remarks';
import { wishes } from './en-wishes';

/** The verbs of a goal, by what they ask for. Of two that take as many words, the earlier is meant. */
export const verbs = {
  back: 'go/navigate back [a-page/one-page] $ | go/navigate back to the previous/last page $',
  focus: 'put/place/move/set/give [the/your] cursor/caret/focus @inside/on/to | focus [@inside/on]',
  scroll: 'scroll',
  wait: 'wait',
  signIn: 'sign-in/log-in/log-on/sign-into/log-into | sign/log me in | authenticate',
  signUp: 'sign-up | sign me up | register | create [an/my] account',
  search: 'search [for] | look up/for',
  doubleClick: 'double-click [on]',
  rightClick: 'right-click [on]',
  hover: 'hover [over/on] | mouse over',
  press: 'press/hit/push/tap [on]',
  click: 'click/tap [on/in/into/inside] | toggle | @press',
  expand: 'expand',
  collapse: 'collapse',
  open: 'go/navigate/switch/head/return/get [back] to/into | open [up] | visit | view | follow',
  name: 'name/call/title it | name/call the [new] *',
  fill: 'fill [in/out] | complete | give it',
  type: 'type [in] | enter | input | write | put [in] | paste | key in | say | start typing',
  ensure: 'make-sure/ensure [that] | turn | switch',
  clear: 'clear [out] | empty | delete/remove/erase @contentOf',
  set: 'set | change | replace | overwrite | update | adjust | slide | make',
  choose: 'select | choose | pick | highlight',
  untick: 'untick | uncheck | deselect | unselect',
  tick: 'tick [off] | check [off] | mark | agree to | accept',
  enable: 'enable | turn/switch on | opt in [to]',
  disable: 'disable | turn/switch off | opt out [of/from]',
  drag: 'drag [and-drop] | move',
  upload: 'upload',
  attach: 'attach',
  copy: 'copy',
  sort: 'sort/order by',
  use: 'use | using',
  finishWith: 'confirm/submit/finish/continue [it] with/using | run/apply it with/using',
  submit: 'submit | save | send | post',
  compose: 'reply | respond | forward',
  /** Verbs that are looked for on a control as they are. */
  command: `submit | save | send | create | add | delete | remove | archive | edit | close | dismiss
    cancel | confirm | accept | reject | decline | approve | apply | continue | proceed | finish
    publish | post | reply | forward | share | like | star | unstar | mark | subscribe | unsubscribe
    download | export | import | buy | pay | order | book | reset | refresh | sort | filter | start
    stop | play | pause | sign-out | log-out | checkout | invite | restore | pin | unpin | block | mute
    show | hide | agree | rename | transfer | place | install | join | leave | unfollow | retry | undo
    compose | file | respond | repeat | retype | answer | renew | revoke | duplicate | assign | complete
    purchase | reserve | merge | deploy`,
  read: `tell/show/give/get me | summarise | summarize | explain | describe | compare | research | read
    count | find | locate | look | report [back] what/how/on | check/see @question/whether`,
  /** Verbs that begin an instruction which only a model or a person can follow. */
  otherVerb: `tell | report | verify | give | solve | calculate | draw | return | get | do | keep
    navigate | go | @negation`,
};

/** English, which also names every concept. `../lexicon.ts` explains the notation. */
export const en = {
  ...verbs,
  ...outcomes,
  ...questions,
  ...remarks,
  ...wishes,

  // The grammar of a goal.
  sentenceEnd: '. | ; | ! | ?',
  abbreviation: 'mr | mrs | ms | dr | st | inc | ltd | vs | eg | ie',
  goesOn: 'only | unless | but | except | provided | as long as | ,',
  listHeading: 'do the following : | do this : | steps : | step',
  joint: ', and | and | ,',
  sequence: '[,] [and] then/after-that/followed-by [,] | [,] but',
  boundary: '@sentenceEnd | @joint | @sequence',
  clauseLink: '@joint | @inField | @from',
  adverb: 'please | also | just | now | finally/afterward(s)/next/lastly [,] | @whenAsked [,]',
  courtesy: `please | pls | plz | kindly | now | first(ly) | then | finally | lastly | also | just | and | but | ,
    afterward(s) | after that | @request | i want/need [you] to | i-would/id like [you] to | help me
    lets | you can | go ahead and | try/remember to | do-not/dont forget to | make sure to/you | be sure to | next ,
    when/once [you-are/youre] done/finished | thanks | thank you | @greeting ,/!
    @whenAsked | @leavesTheRest`,
  whenAsked: 'when/once [it/you-are/youre] asks/asked/prompted [to-confirm]',
  leavesTheRest: 'leave/keep everything-else/the-rest [@untouched]',
  request: '[please] can/could/would/will you',
  closing: `[,] please/pls/plz/thanks/thank-you/for-me | ! | ? | [,] when/once [you-are/youre] done/finished
    [,] as well | , too | [,] for now | [,] @whenAsked`,
  remark: `[,] instead-of/rather-than/in-place-of/because/so-that | , [and] not | [,] instead $
    [,] as/since i`,
  /** These leave a value open: "Lisbon or Faro". */
  hedge: 'or | not | either | maybe | perhaps',
  condition: `if | unless | otherwise | whenever | in case | provided that | as long as
    ^ when/once/before/after`,
  negation: 'do-not/dont | never | avoid | without | no need to | stop before',
  negationBeforeVerb: '',
  exclusion: ', [and/but] not | [,] but not',
  spare: 'leave | keep',
  untouched: 'alone | unchanged | untouched | empty | blank | as [it] is',
  touch: 'touch | change',
  or: '[,] or/nor',
  question: `what(s) | which | who | whom | whose | when | where | why | how | is | are | does | did
    was | were | do you/i/we/they`,
  article: 'the | a | an | this | that | these | those | my | your | its | their | our | his | her',
  own: 'my | our',
  pronoun: 'it | them | him | her | that *',
  speaker: 'me | us',
  relation: `in | inside | within | on | at | of | for | from | by | to | with | under | beneath
    beside | next | near | about | belonging | containing | whose | where | which`,
  place: 'in | on | for | under | within | inside | from | next to | beside | at the',
  /** A place that may have to be opened first. */
  openable: 'page | tab | screen | section | panel',
  /** After a value, words that end so are where its field is. */
  container: '@openable | form | fieldset | dialog | modal | popup | card | row | sidebar',
  heading: 'under',
  /** Where on the screen a control is. */
  onScreen: `at/on/in/near the [very/far] @edge [@edge] [corner/side] [of] [the] [page/screen/form/@listing]
    @position the @listing`,
  edge: '@top/@bottom/@left/@right | top-left/top-right/bottom-left/bottom-right/left-hand/right-hand',
  top: 'top | upper',
  bottom: 'bottom | lower',
  left: 'left',
  right: 'right',
  correct: 'right',
  /** Said of what the last step brought up, which is preferred anyway. */
  cameUp: 'that/which [then] opens/appears/shows-up/pops-up/comes-up/follows [up]',
  placeEnd: '',
  origin: 'from | by',
  owned: '@origin | for | of',
  objectFirst: '',
  owner: '',
  side: 'above | below',
  over: 'above',
  listing: 'table | list | grid',
  position: 'above | below | under | beneath',
  naming: `labeled | labelled | named | called | titled | entitled | marked | says | saying
    with [the/a] text/label/name`,
  purpose: '[in-order] to',
  relative: 'that | which',
  means: 'by',
  every: 'all | each | every | both | everything',
  repeatedly: '@every | until',
  none: 'nothing | none',
  only: 'only',
  except: '[,] except [for] | [,] apart from | [,] other than | [,] but [not]',
  numbered: '#st | #nd | #rd | #th',
  ordinal: 'first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | tenth',
  last: 'last | final',
  number: 'one | two | three | four | five | six | seven | eight | nine | ten',
  multiple: 'once | twice | thrice',
  digits: '#',
  times: 'times',
  inOrder: '[,] in [that/this] order',
  path: '[-] > | → | › | »',
  widget: 'widget | element | control',
  anything: 'anything',
  filler: `@widget | one | below | above | here | shown | given | provided | again
    following | is | are | has | or | colored | coloured | text | scrolling | scrollable`,
  thing: `@row | line | item | entry | section | group | form | page | paragraph | table | card | panel
    area | list | menu | dialog | modal | popup | window | bar | toolbar | sidebar | header | footer
    navigation | nav | user | person | message | email | mail | post | record | product | project
    document | report | contact | member | request | task | folder | file | word | number | result
    suggestion | label | tab | box | dropdown | field | option | button | link | repository | repo
    confirmation | pane | screen | column | heading`,
  row: 'row',
  stopWord: `@article | me | i | we | you | it | is | are | was | were | be | been | do | does | did
    of | in | on | at | for | from | by | to | with | and | or | as | what | which | who | whom | when
    where | why | how | much | many | please | then | tell | find | out | show | give | get | look
    up | about | can | could | would | there`,

  // Verbs that are read in a way of their own.
  tickOrRead: 'check',
  theFile: '[the] file',
  toggles: 'toggle',
  assigns: 'set',
  overwrites: 'replace | overwrite',
  saysYes: 'say/answer yes',
  /** A slip in one of these is still that verb. */
  commonNoun: 'button | link | field | checkbox | dropdown',
  commonVerb: `click | press | type | enter | write | select | choose | pick | tick | untick | check
    uncheck | open | search | change | upload | attach | save | submit | confirm | hover | expand
    rename | update | archive | disable | enable | delete | remove`,
  verbLead: 'to | you | me | and | should | must | : | ,',
  repeatValue: 'confirm/repeat/verify/retype/re-enter it/the-password $ | type/enter it again $',
  accept: 'accept | confirm | ok | answer',
  dismiss: 'dismiss | cancel | decline',
  create: `create | add | open | file | make | start | write | compose | send | post | submit
    register | leave | contact`,
  find: `find | locate | there is | look up`,
  lookAround: `expand/open/switch/look/go/browse/navigate/scroll/search [*] [*] [*] [*] [*] [,] to find/locate
    navigate/look/browse/go through`,
  /** These may ask to be told a thing, or to have it. */
  obtain: 'give/get me | get',
  /** These may ask for something to be read, or to be done. */
  mayRead: '@read | get/check/list/show the/my/all',
  /** Names of fields as often as they are verbs. */
  nounOrVerb: 'comment | email | message | text | contact | ask | say | tweet',

  /** A goal that has one of these may need the operation, whatever its grammar. */
  aboutHover: '@hover | hovering | mouse | point at',
  aboutDoubleClick: '@doubleClick | double | twice',
  aboutRightClick: '@rightClick | context menu',
  aboutDrag: '@drag | dragging | drop | moving | reorder',
  aboutUpload: '@upload | @attach | uploading | attachment | import',

  // What marks an argument of a verb.
  becomes: 'to | with | as | @equals | set to | of | until it reads/shows/says',
  equals: 'is | should be/read/say | = | :',
  as: 'as',
  inside: 'in | into | inside',
  plainlyInto: 'into',
  into: 'into | in to | in | as | for | on | under | to',
  inField: 'into | in | as',
  outOf: 'from | in | as | for | on | under | with | using',
  onto: '[and-drop-it] onto/on-to/into/to/on/over/inside/in',
  filePlace: 'to | as | into | in | using | with | for',
  searchPlace: 'in | using | with | on',
  menuPlace: 'from/in/under/via/using the',
  menu: 'menu',
  for: 'for',
  to: 'to',
  from: 'from',
  with: '[,] with/using [:] | :',
  details: '@with | @named | @titled | @saying | to | as',
  credentials: 'as | with | using',
  saying: '[,] saying [:] | [,] with the text/message/words',
  named: 'named | called',
  sender: 'as | from | im | i am',
  titled: 'titled | entitled',
  fresh: '[them/us] a/an [new] | new',
  form: '[the/this/my] [*] form | [the] [text/input] fields/boxes/inputs [below]',
  formObject: 'it [off] [:] | the/this/your/my [*] form/changes/answer/message/comment [:]',
  dialog: `it | [in] [the/any] [browser] dialog/alert/prompt/confirmation/confirm/popup/warning [box/dialog]
    the deletion/removal/action`,
  on: 'on | yes | true | enabled | checked | ticked | selected',
  off: 'off | no | false | disabled | unchecked | unticked | not ticked/checked',
  asDone: 'as done/complete/completed',
  stateIs: 'is | are',
  upwards: 'up | top',
  vertically: 'up | down',
  toEnd: 'all the way | [to] [the] [very] top/bottom/end [of]',
  scrollWay: '@toEnd | up | down | a bit/little | once | [the/this] page',
  until: 'for/until/till/to [you-see/the-page-says/the-page-shows] [the] [text/message/word]',
  appears: '[button/link/message/text] [to/is] appear(s)/show(s)-up/show(s)/shown/visible/load(s)',
  disappears: '[button/link/message/text] [to/is] disappear(s)/gone/go-away/goes-away',
  aMoment: 'a moment/bit/second | for/until it/the-page/the-result(s) [to-load/load(s)]',
  key: 'key',
  keyName: `enter=Enter | return=Enter | esc=Escape | escape=Escape | tab=Tab | space=Space
    spacebar=Space | backspace=Backspace | pageup=PageUp | pagedown=PageDown | arrowup=ArrowUp
    uparrow=ArrowUp | arrowdown=ArrowDown | downarrow=ArrowDown | arrowleft=ArrowLeft
    leftarrow=ArrowLeft | arrowright=ArrowRight | rightarrow=ArrowRight`,
  modifierName: `ctrl=Control | control=Control | shift=Shift | alt=Alt | cmd=Meta | command=Meta
    meta=Meta`,

  // Values.
  describes: `the | a | an | my | your | its | each | some | any | whatever | what | something
    anything | today | tomorrow | yesterday | it | them | that | this | not`,
  computes: `backward(s) | reverse(d) | twice | times | translated | spelled | rounded | squared
    doubled | half | plus | minus | divided | than | between | more | less | higher | lower | same
    current | random | below | above | without | about | what | everything | exactly | these | those
    uppercase | lowercase`,
  notAValue: `answer | result | sum | total | blank | nothing
    next/last @weekday/week/month/year`,
  onThePage: 'shown | displayed | listed | from/on/in the page/table',
  givenText: 'it | the [given] text/message',
  contentOf: 'the text/value/content(s) in/of/from',
  wholeOf: '@contentOf | everything in',
  aboutValue: `@article | value | text | content(s) | of | in | from | for | shown | displayed | listed
    given | below | above | on | page | table | that | is | you | see`,
  word: 'word',
  detail: `name | number | phone | email | address | age | city | country | id | code | password
    score | price | total | date`,
  upperCase: '[,] [in/using] [all] upper-case/capital(s)/caps [letters]',
  lowerCase: '[,] [in/using] [all] lower-case [letters]',
  startsWith: 'start(s)/starting/begin(s)/beginning with',
  endsWith: 'end(s)/ending with',
  /** Words whose meaning depends on the day, or on what a page lists. */
  changing: `today | tonight | tomorrow | yesterday | ago | now | weekend | upcoming | @weekday
    this/past/coming @period | in/within/past * @period | @ordinal | @last | row/item/result # | next
    previous | top | bottom | @superlative | @every | any(thing) | anyone | everyone | remaining | recent
    current | unread | overdue | expired | random | whichever | than | until | wait | toggle | flip
    invert | @reservation`,
  relativeValue: '@changing [@weekday/week/month/one]',
  relativePhrase: 'the @changing',
  reservation: 'if | unless | otherwise | when(ever) | except | provided | in case | as long as',
  unchanging: 'first/last name',
  weekday: 'monday | tuesday | wednesday | thursday | friday | saturday | sunday',
  month: `january | february | march | april | may | june | july | august | september | october
    november | december`,
  period: `minute(s) | hour(s) | day(s) | week(s) | month(s) | quarter(s) | year(s) | morning(s)
    afternoon(s) | evening(s)`,
  superlative: `most | least | best | worst | maximum | minimum | latest | newest | oldest | youngest
    freshest | cheapest | dearest | highest | lowest | largest | biggest | smallest | longest | shortest
    tallest | lightest | nearest | closest | farthest | furthest | soonest | fastest | quickest | slowest
    fewest | greatest | richest | strongest | weakest | hottest | warmest | coldest | hardest | widest
    deepest | earliest | easiest | heaviest | busiest | priciest | costliest | tiniest | happiest`,
  age: `[just] now | yesterday | last week/month/year | #/a/an * ago`,
  timePassing: '# [s/sec(s)/second(s)/m/min(s)/minute(s)] ago | just now',
  dateFormats: `d MMMM yyyy | do MMMM yyyy | do 'of' MMMM yyyy | MMMM d yyyy | MMMM do yyyy
    d MMM't' yyyy | MMM't' d yyyy | EEE MMM d yyyy | yyyy-M-d | yyyy/M/d | d.M.yyyy`,
  monthFormats: 'MMMM yyyy | yyyy MMMM',
  timeFormats: "H:mm:ss | H:mm | H.mm | h:mm a | h.mm a | h:mma | h a | ha | H | 'at' H:mm",
  noon: 'noon | midday',
  midnight: 'midnight',

  // Fields, by what they hold. A value with no field of its own tries each name in turn.
  fieldNoun: `title | body | name | description | password | email | username | subject | message
    comment | label | priority | date | time | phone | address | city | country | status | type
    category | quantity | first/last/full/user name`,
  /** With no more said, these are the user's own. The words of `ownKind` leave them so. */
  ownDetail: 'name | email | phone | address',
  ownKind:
    '@ownDetail | full | first | last | display | user | contact | work | home | mobile | street | new | primary',
  ownerLink: 'of',
  forMachines: 'meta | seo | og',
  prose: `message | body | text | content | comment(s) | note(s) | description | subject | title
    summary | reply | question | query | code | feedback | bio | details`,
  longText: 'text | code | query | message | comment | body | content | note | edit(ing) | @large',
  large: 'large | larger | largest | big | bigger | biggest | main',
  /** A field that the last step brought up. */
  newField: 'the new/empty @textBox/@field/@box',
  ownName: 'its name',
  theMenu: 'the/that menu/drop-down/list/picker',
  shuts: 'close | dismiss',
  outside: 'outside [of] | away from',
  /** What a browser writes on a file input. */
  fileButton: '[the] choose-file(s)/browse [button]',
  /** These are written into a field of their own, so adding one replaces nothing. */
  addedText: 'the/a note/comment/summary/message',
  linkWith: 'link containing',
  sentThing: 'form | message',
  nameFields: 'name | title',
  headFields: '@nameFields | subject | summary',
  titleFields: 'title | name',
  username: 'user-name | user id',
  accountFields: 'username | email | name',
  emailFields: 'email',
  phoneFields: 'phone',
  bodyFields: 'body field | textarea',
  recipientFields: 'To | recipient',
  repeatFields: 'confirm | repeat | verify | retype | again | confirmation | re-enter',
  allBoxes: 'all checkboxes',
  newButtons: 'new | create | add',
  account: '[the/my] user(name)/email/login/name/password',
  signInMethod: '[a/an/my] * [account/id/key/link]',
  password: 'password | pass-word/pass-wd/pass-phrase/pass-code | pwd',
  aboutPassword: '@password hint/reminder/length',
  cardField: `card/cc number/num/no | cardnumber/ccnumber/ccnum/cardno/cardnum/ccno | credit-card
    debit-card | cvv(2) | cvc | csc | security code`,
  codeField: `otp | totp | 2fa | mfa | pin | one-time $
    one-time/verification/authentication/auth/sms/recovery/digit code/passcode`,
  secretName: '@password | @token | pw | pass | pin | otp | cvv | cvc',
  token: 'token | api-key | secret',
  oneTimeCode: 'cvv | cvc | otp | verification/security/one-time/recovery code',
  pinCode: 'pin code/number/to/is/#',
  code: 'code | otp | 2fa',
  searchField: 'search | filter | query | keyword',

  // The kinds of control, and the parts of a page.
  button: 'button | btn',
  link: 'link | hyperlink',
  icon: 'icon | symbol | image',
  tab: 'tab',
  checkbox: 'check-box | tick-box',
  radio: 'radio | radio-button',
  switch: 'switch | toggle',
  option: 'option | choice',
  menuItem: 'menu-item',
  field: 'field | input',
  textBox: 'text-box | text-field | text-input | input-box | input-field',
  textArea: 'text-area | editor | large-box | big-box | large-field',
  searchBox: 'search-box | search-bar | search-field',
  box: 'box',
  shape: 'square | tile | swatch | circle | shape',
  list: 'drop-down | list | select | combo-box | list-box | scroll-list | picker | selector',
  slider: 'slider',
  spinner: 'spinner | stepper',
  date: 'date | date-picker | calendar',
  time: 'time',
  section: 'section | accordion',
  result: 'result | search-result',
  regionName: `dialog=dialog | modal=dialog | popup=dialog | navigation=navigation | nav=navigation
    header=banner | footer=contentinfo | sidebar=complementary | toolbar=toolbar | menu=menu`,
  colourName: `red=red | orange=orange | yellow=yellow | olive=yellow | green=green | lime=green
    cyan=cyan | teal=cyan | aqua=cyan | turquoise=cyan | blue=blue | navy=blue | purple=purple
    violet=purple | magenta=purple | pink=pink | black=black | white=white | grey=grey | gray=grey
    brown=brown | maroon=brown`,

  // Labels.
  synonyms: `sign in=log in=log on | sign out=log out=log off | sign up=register=create account
    delete=remove=trash=bin=trash can | edit=modify=pencil | settings=preferences=gear=cog
    search=find=magnifier=magnifying glass=query | close=dismiss=x=×=✕=✖ | ok=okay
    next=next page=next step=›=» | previous=prev=previous page=previous step=‹=«
    new=create=add=+=plus | star=favorite=favourite | like=heart | cart=basket=bag
    username=user=login=user id=account | password=passphrase=pass=pwd | email=email address=mail
    phone=telephone=tel=phone number=mobile | title=subject=summary | quantity=qty
    body=description=content=comment=message=details | first name=given name=forename
    last name=surname=family name | zip=zip code=postcode=postal code | repository=repo | color=colour`,
  /** What an icon shows, and by its last word, what its label may say. */
  picture: `pencil | pen | trash [can] | bin | gear | cog | [three] [vertical] dots | ellipsis | kebab
    hamburger | plus [sign] | magnifier | magnifying glass | paperclip | floppy [disk] | avatar
    check/tick mark | checkmark | tick`,
  pictured: `pencil=Edit | pen=Edit | trash=Delete/Remove | can=Delete/Remove | bin=Delete/Remove
    gear=Settings/Options | cog=Settings/Options | dots=More/Actions/Options/⋯/⋮/…
    ellipsis=More/Actions/Options/⋯/⋮/… | kebab=More/Actions/Options/⋮ | hamburger=Menu/☰ | plus=Add/New/Create
    sign=Add/New/Create | magnifier=Search | glass=Search | paperclip=Attach | floppy=Save | disk=Save
    avatar=Profile/Account/User | mark=check/done | checkmark=check/done | tick=check/done`,
  /** By a word of an icon's own name, what its tooltip is likely to say. It only orders the looking. */
  iconUses: `check=save/confirm/apply/done/submit/ok | done=save/confirm/apply/submit | floppy=save
    close=cancel/clear/discard/remove | pen=edit/rename | edit=rename/change | back=cancel/previous
    download=export | upload=import | copy=duplicate/clone | refresh=reload/sync | eye=view/show/preview
    visibility=view/show/preview | people=user/users/team | person=user/users/profile/invite
    account=profile/user | folder=file/files/library | play=run/start | send=submit/invite`,
  /** A label may add these without meaning something else: "Save changes" is Save. */
  padding:
    'change(s) | now | here | form | page | item(s) | optional | required | tab | button | icon | btn',
  /** These make a label mean something else: "Save draft" is not Save. */
  variant:
    'draft | copy | test | later | again | all | another | preview | and | or | @relation | as',
  /** These turn a box's meaning round. */
  opposite: `not | no | @negated | never | none | non | un | without | cannot | off | out | disable(d) | reject(ed)
    decline(d) | refuse(d) | deny | denied | disagree | disallow | deactivate(d) | unsubscribe(d) | hide
    hidden | mute(d) | silence(d) | block(ed) | stop(ped) | pause(d) | snooze | skip | ignore | exclude(d)
    omit | suppress | prevent | forbid | prohibit | avoid | bypass | withdraw | withhold | waive | revoke
    remove | cancel | object | suspend(ed) | turn off | opt-out | fewer | less | except | inactive
    close | limit | restrict | reduce`,
  /** A box's label may add these, and still mean what the goal's words do. */
  affirms: `@stopWord | yes | enable | turn | allow | accept | agree | consent | receive | send | email
    notify | subscribe | sign | join | keep | use | include | add | opt | have | read | want | confirm
    make | like | wish | understand | acknowledge | activate | display | always | all | enabled`,
  harmless: '@affirms | @padding | @thing | @bareBox | @untick | #',
  /** Ticking a box that begins so turns off what follows. */
  switchesOff: `@disable | mute | hide | silence | block | unsubscribe [me] from | no
    do-not/dont send/email/show [me]`,
  bareBox: 'select | toggle | row | done | check(box)',
  tickAll: 'select/check/toggle all',
  assent: `ok(ay) | yes | continue | proceed | confirm | accept | [i] agree | i understand | sure
    im/i-am sure | go ahead | do it | next | done | finish | complete | submit | apply | go`,
  agrees: 'yes | ok(ay) | confirm | accept | continue | proceed',
  refuses: 'cancel | no | not now | dismiss | decline',
  closes: 'close | dismiss | x | × | ✕',
  /** In the class of a dialog's cross. */
  closeMark: 'close button/btn | btn close',
  oneMore: 'another | more | again | next | new',
  dismisses: '@refuses | @closes',
  declines: '@refuses | close | [go] back | previous | keep | never mind | dont | do not',
  movesOn: 'next | apply | go $ | done',
  goesForward: 'next | continue | proceed',
  nextPage: 'next [page] | › | > | →',
  pager: '@nextPage | #',
  later: 'next | › | » | > | →',
  earlier: 'prev(ious) | ‹ | « | < | ←',
  year: 'year',
  moreMenu: `more [options/actions/menu/vert/horiz] | show more | ⋮ | ⋯ | … | ☰ | ...
    [open/show/toggle] [more/header/page/row/item/card] [dropdown/overflow/context/action(s)/options] menu
    [open/show/toggle] [more/row/item/other] options/actions | more/open/show actions/options/menu for * [*] [*] [*]
    [three] [vertical/horizontal] dots/ellipsis/kebab [v/h/vertical/horizontal] [menu]`,
  /** The menu of the record that is named next. */
  recordsMenu: '@menuButton | [the] [row/action(s)/options/more] menu [button/icon]',
  /** What people call the button of such a menu, whatever its label. */
  menuButton:
    '[the] more actions/options [menu/button] | [the] three-dot(s)/kebab/overflow/ellipsis [menu/button/icon]',
  opensForm: 'new | search | compose | @signIn | @signUp',
  /** A form that comes of one of these verbs is all that was asked for. */
  onlyOpens: '@open | edit | show | go | expand | compose | new | start | continue | proceed',
  choosesFile: 'upload | attach | browse | choose/select/pick/add [a] file(s)',
  startsUpload: '[start] upload',
  sendsForm:
    'submit | save | send | post | create | add | publish | ok | done | go | apply | update | continue | confirm',
  sends: 'send',
  sendsQuestion: 'submit | send | ask | search | go',
  turnsAway: 'cancel | reset | clear | delete | remove | discard | close | back | preview | draft',
  searches: `search | find | filter | sort | look-up
    apply/update/clear/reset filter(s)/search/results`,
  signOut: 'sign-out | log-out | log-off | sign/log me out',
  undo: 'undo',
  signedIn: '@signIn | signed/logged in/on | authenticated | welcome',
  aboutAccount: '@signIn | @signUp | @signOut | account | password',
  loading: 'loading [*] [*] [*] | saving | please wait | processing | searching',

  // What a control commits.
  commits: 'submit | send | resend | publish | confirm | approve | unsubscribe',
  commitsFirst: `post | save | create | update | register | subscribe | book | reserve | invite | merge
    archive | tweet | comment | reply | sign-in/sign-up/sign-out/log-in/log-out | check-out | @addToCart
    unpublish | upgrade | renew | order $ | leave [the/this] team/group/organisation/organization/workspace`,
  commitsAsLink: 'submit | send | confirm | publish | approve | unsubscribe',
  addToCart: 'add to cart/basket/bag',
  spendsNothing: '@addToCart | save',
  /** A verb on the left asks for a button on the right, as it does for one of its own kind. */
  joinVerb: '@signUp | join | enrol(l) | subscribe',
  createVerb:
    'open/make/file/start/raise/log/report/set-up/write a/an/another/new | new | register',
  createButton: 'create | add',
  sendVerb: `message | email | text | tell | answer | respond | forward | contact | invite | say
    leave/write a/an/to`,
  sendButton: 'send | post | publish | reply | comment | tweet | share | ask',
  saveVerb: 'change | rename | edit | modify | create | add | @enable | @disable',
  saveButton: 'save | update | apply | commit',
  bookVerb: 'schedule | make a/an booking/reservation/appointment',
  bookButton: 'book(ing) | reserve | reservation',
  buyVerb: 'buy | order | purchase | @open [the] check-out',
  buyButton: 'check-out | @addToCart',
  uploadButton: 'upload | import',
  /** These ask for the button of whichever form is at hand. */
  submitVerb:
    'submit | send it/off | send the [*] form | confirm | complete/finish/go-through the/this/my/all',
  /** These ask for a button that says only "Submit" or "OK". */
  concludes:
    'request | verify | accept | approve | agree | continue | proceed | pay | delete | remove | transfer',

  // What cannot be undone.
  kept: `history | data | message(s) | chat(s) | conversation(s) | mail(s) | email(s) | inbox
    notifications | cart | basket | bag | wish-list | bookmarks | favorites | favourites | files | photos
    downloads | records | entries | tasks | log(s) | activity | cookies`,
  store: `table(s) | database(s) | db(s) | schema(s) | collection(s) | column(s) | index(es) | indices
    partition(s) | bucket(s) | queue(s) | repository | repositories | volume(s) | disk(s)`,
  which: 'all/the/this/these/my/your/selected/# [the/my/your/selected/#] [selected/#]',
  destroys: `clear/empty [all] [my/your/the/this] [*] @kept | delete | erase | destroy | wipe | purge
    remove | revoke | terminate | deactivate | discard | expunge | uninstall | deprovision | decommission
    drop/truncate/empty/flush/reset [@which] @store | ^ [yes/confirm] drop/truncate [all/selected/it] $
    reset/restore/revert [@which] everything/changes/settings/progress/statistics/device/defaults/factory
    reset/restore/revert [@which] [*] to factory/default(s)
    reset/regenerate/rotate [@which] [*] key(s)/token(s)/secret(s) | confirm [the] deletion/removal
    reset [all] [my/your/the] history/data/account | clear [my/your/the] account
    move/send to [the] trash/bin | empty [the] trash/bin/recycle-bin/folder/inbox/spam
    close/cancel [my/your/this/the] account/subscription/order/booking/reservation/membership
    close/cancel [my/your/this/the] plan/trip/flight/ticket/appointment | factory/hard reset | force push`,
  spends: `pay | buy | purchase | transfer | withdraw | donate | refund | order [it/this] now | pre-order
    place [a] bid | charge [my/the/this] card/account/customer | sell #/all/now | top up
    place/confirm/complete/submit/finish/make/send/authorise/authorize/approve [my/your/the/a/this] @payment`,
  payment: 'order | payment | purchase | donation | checkout | withdrawal | money | funds',
  spendsAPrice: 'order/rent/renew/upgrade/get-it [now] for # | wire/charge/tip/bid/upgrade/renew #',
  price: '# usd/eur/gbp',
  emphasis: 'yes | permanently | confirm',
  permanently: 'permanently',
  /** The same words as nouns, as a refusal, or said of something that costs nothing to put back. */
  innocent: `purchase/transfer/pay/refund history/detail(s)/orders/list/status/method(s)/settings
    purchase/transfer/pay/refund slip(s)/policy/date/limit(s) | bank/wire/file/data/airport transfer
    dont/do-not/never/how-to * | remove/delete/discard [all/this] filter(s)/formatting/highlight/sort/search
    reset/restore [all/the] filter(s)/search/sort/zoom/view/form/layout/columns
    remove [*] [*] [*] [*] [*] [*] [*] [*] from cart/basket/bag/comparison/selection
    @kept filter(s)/search/selection/box/field
    @store filter(s)/search/selection/sort(ing)/order/width(s)/layout/view/here`,
  /** These verbs are everyday nouns and adjectives too, so they count only where they lead a command. */
  loses:
    '[yes/force/permanently/confirm] drop/truncate/empty/flush/prune/shred/kill/overwrite/roll-back/revert',
  losesNothing: `drop down/up/off/in/by/us/me/a/an/your/it/zone/area/target/ship(ping)/shadow/cap(s)/pin
    drop rate/file(s)/image(s)/photo(s) | drop [*] [*] [*] [*] [*] here/to-upload/to-import/to-attach/browse/or-click
    empty state/project/page/document/file/template/notebook/line/cell(s)/value(s)/only
    truncate [long] text/lines/labels/titles/names | flush left/right
    * [all/the] filter(s)/search/selection [box/field] $`,
  deletes: 'delete',
  drop: 'drop',
  bin: 'trash | trashcan | bin | wastebasket | recycle',
  binIcon: 'trash | bin $ | del $',
  automatically: 'auto(matically) | always',
  /** A box that speaks of these, or stands under them, is a setting and not an item of a list. */
  setting: `my/your/this account/profile/data | everything | settings | preferences | options | privacy
    danger zone`,
  endsSession: '@signOut | session(s) $',
  clearsAll: 'clear/reset [it] all/everything',
  clears: 'clear',
  history: 'history | recent',
  filter: 'filter(s) | filtered | filtering',
  view: `filter(s) | filtered | facet(s) | refine | refinement(s) | search | query | results | selected
    selection | select | sort`,
  orders: 'order/re-order [it/this/again]',
  sorting: 'sort | sortable | sorting | sorted | asc(ending) | desc(ending)',
  shopping: `cart | basket | check-out | total | subtotal | price | quantity | qty | shipping | delivery
    payment | in stock`,
  warns: `cannot/can-not/cant/wont-be-able-to [be] undone/undo/reversed/recovered/restored | irreversible
    will be [permanently] deleted/removed/erased/destroyed/dropped/discarded/purged/wiped/overwritten
    will be [permanently] lost/charged/billed/debited/transferred | confirm [the] deletion/removal
    will [permanently] delete/remove/erase/destroy/charge | about to delete/remove/pay/transfer`,
  asks: 'are you sure',

  // What a page reports.
  trouble: `error(s) | invalid | fail(s) | failed | failure | incorrect | wrong | denied | forbidden
    unauthorised | unauthorized | rejected | declined | unable | cannot | cant | could-not | couldnt
    is/are required | must be/have/not/contain/accept/agree | already exist(s)/taken/used/in-use/been
    try again | not found/allowed/permitted/valid/saved/sent/available/match | too short/long/many
    please enter/fill/select/choose/provide/correct`,
  /** A fault of what was entered, and not of what the site then did with it. */
  badValue: `invalid | incorrect | required | missing | blank | duplicate | validation | no such
    must be/have/not/contain/accept/agree | already | taken | in use | too short/long/large/small/low/high
    not [a] valid/allowed/unique | please enter/fill/select/choose/provide/correct`,
  refusal: `do/does/did/was/were/is/has/have not | @negated | sorry | unfortunately | oops | expired
    unavailable | locked | suspended | exceeds | exceeded | your/the [*] limit/quota | out of stock
    sold out | timed out | offline | a problem | no such | not enough | insufficient | unknown
    unrecognised | unrecognized`,
  negated: 'dont | doesnt | didnt | wasnt | werent | isnt | hasnt | havent | wont',
  noTrouble: `no/0/without error(s)/failure(s) | do-not/dont have any | do-not/dont forget
    cannot/cant be undone`,
  /** Said by a list that has nothing to show. */
  emptyList: `there is/are no [*] [*] entry/entries/item(s)/record(s)/article(s)/post(s)/message(s)/task(s) [here/yet]
    [there-is/there-are/you-have] no * [*] yet | nothing here [yet] | nothing to show/display`,
  misgiving: '@denial | required | missing | only | out of | limit(s) | limited | problem | taken',
  denial: 'not | no | never | none | @negated | false | off | disabled | pending | (a)waiting',
  not: 'not | @negated',
  thanks: 'success(fully) | successful | saved | thank(s)',
  goodNews: `@thanks | sent | created | added | updated | deleted | removed | done | complete(d) | welcome
    submitted | copied | archived | signed | logged | subscribed | confirmed | applied | uploaded
    received | placed | result(s)`,
  /** With one of these, a line tells how things stand, and not what has just happened. */
  standingNews:
    'last | ago | recently | automatically | by | no | nothing | is/are | thank(s) [you] for using/visiting',
  notYetNews: 'be | will | @not | sign(ed) | log(ged) | login | welcome | result(s) | complete',
  noResults: 'no/0 result(s)/matches | nothing found/matches | are you sure',
  errorCode: `[http] [error] [code] 400/401/402/403/404/405/410/429/500/501/502/503/504/520/521/522/523/524/525/526 [error]`,
  apology: 'oops | whoops | sorry | error',
  fault: `[page/file/resource/url] not found | [internal] server error | forbidden | access denied
    bad gateway/request | service [temporarily] unavailable | gateway time-out | too many requests
    unauthorised | unauthorized | something went wrong | an [unexpected] error [has] occurred
    cannot get/post [*] [*] [*] [*] [*] [*]
    this/that/the [requested] page/site/url [you/youre] [*] [*] [*] [*] @missing
    we could-not/couldnt/cannot/cant find that/this/the page [you/youre] [*] [*] [*] [*]`,
  missing: `does-not/doesnt exist | could-not/couldnt/cannot/cant be found/reached | no longer exists
    was-not/wasnt/is-not/isnt found/available/working`,
  errorPage: '[@apology] [@errorCode] @fault [@errorCode] | [@apology] @errorCode',
  errorTitle: '403 | 404 | [page] not found | [internal] server error',
  challenge: `im/i-am/youre/you-are not a robot/bot | im/i-am/youre/you-are [a] human
    checking your browser | unusual traffic | complete/solve/enter the captcha/security-check`,
  captcha: 'captcha | recaptcha | hcaptcha',
};

export type Concept = keyof typeof en;
export type Lexicon = Partial<Record<Concept, string>>;
