/** The part of English that speaks of records, settings and the sections of a site. */
export const outcomes = {
  /** These verbs name the field that they set. */
  fieldVerb: `assign=Assignee/Assigned to/Owner | reassign=Assignee/Assigned to/Owner
    delegate=Assignee/Assigned to/Owner | allocate=Assignee/Assigned to/Owner
    pass=Assignee/Assigned to/Owner | relabel=Name/Title/Label
    hand=Assignee/Assigned to/Owner | give=Assignee/Assigned to/Owner
    rename=Name/Title/Subject/Summary | retitle=Title/Subject/Name`,
  /** These name the box that they tick, or with a minus, untick. */
  boxVerb: `activate=Active/Enabled | enable=Active/Enabled | reactivate=Active/Enabled
    deactivate=-Active/Enabled | disable=-Active/Enabled | unpublish=-Published/Public/Visible
    turn on=Active/Enabled | turn off=-Active/Enabled | pause=-Active/Enabled | resume=Active/Enabled
    unpause=Active/Enabled | suspend=-Active/Enabled`,
  /** Of other verbs, the state is the past participle. */
  stateVerb: `reopen=Open | finish=Done | complete=Done | pay=Paid | send=Sent | hide=Hidden | unpublish=Draft
    activate=Active | reactivate=Active | deactivate=Inactive | disable=Inactive | enable=Active`,
  /** A record with no noun is looked for first among the things that have such a field. */
  sortsWith: `price=product | cost=product | stock=product | sku=product | capacity=room | seat=room
    assignee=task/issue/ticket | priority=task/issue/ticket | due=task/issue/ticket/invoice`,
  /** These begin what a new thing is like: "a type Poster that needs no shipping". */
  isLike: '@relative/who is/are/does/do/can/will/should/has/needs/requires/allows/@negated',
  /** After a new thing's sort, these say when to make it, even in capitals. */
  urgency: 'asap | urgent(ly) | today | tomorrow | tonight | now | immediately | @weekday',
  leadsQuality:
    '@relative/who | is | are | does | do | will | should | be | has | @not | no | a | an',
  deniesQuality: '@not | no',
  currency: 'euro(s) | dollar(s) | pound(s) | eur | usd | gbp',
  leadsAmount: '[,] [priced] at | [,] for/costing/@worth/@leadsDay',
  worth: 'worth',
  amountFields: 'price | amount | cost',
  phrasal: 'check/sign/clock/book in/out',
  leadsDay: 'on',
  dayFields: 'date | start date | start',
  rateFields: 'rate | percentage | value',
  /** One of these that is made for something has its name, and an invoice for it has not. */
  namedFor:
    '@filedUnder | @holdsThings | @personNoun | tag | label | area | room | track | component',
  /** A form's button that is named so may only lead to the form's next page. */
  nextStep: 'next [step] | @carriesOn',
  /** The first word of one of these makes it no special sort. */
  plainSort:
    'mailing list | blog/forum post | calendar event | user account | support ticket | wiki/web page',
  finishes: 'done',
  turnsOn: 'turn/switch on | enable | allow',
  turnsOff: 'turn/switch off | disable | disallow',
  quotesRemark: '@saying | that [says/reads] [:] | @with',
  stateWord: `open | closed | resolved | solved | fixed | done | finished | complete(d) | paid | unpaid
    shipped | delivered | approved | rejected | cancelled | canceled | archived | active | inactive
    published | read | unread | pending | on hold | in progress | blocked | urgent | public | private | draft`,
  wishes:
    'i/we want/need/would-like/prefer/could-use | id/wed like/prefer | can/could/may i/we get/have',
  /** What follows one of these is a setting to turn off, or on. */
  stopsWanting: `i/we do-not/dont/no-longer want/need/wish [to] | no more
    stop/quit`,
  startsWanting: 'start | receive',
  anyMore: 'any-more | any longer',
  /** Before a setting's name, these add nothing to it. */
  leadsSetting: `get/getting/receive/receiving/see/seeing/have/having/use/using/allow/allowing
    show/showing/send/sending/track/tracking/collect/collecting [me/us]`,
  oughtTo: 'should/must/can be | need(s)/has/have/ought to be',
  isMadeTo: '@oughtTo | is now | will be',
  becomesSo: 'is/are now | @oughtTo [now] | should say/read | [has/have] changed to',
  interface: '[user] interface | ui | @wholeSite',
  recordField: `the priority/severity/status/assignee/owner/milestone/queue/stage/deadline/estimate
    the due date`,
  stateFields: 'Status | State',
  /** These give a record a value, and leave its field unsaid: "mark it as paid". */
  valueVerb: `mark | move | set | change | switch | put | file | tag | label | flag | shift | relocate | route
    promote | demote | escalate | upgrade | downgrade | classify | reclassify | categorise | categorize`,
  /** These are names of fields too, and as verbs they leave the field as it is. */
  reaches:
    '@sendVerb | @nounOrVerb | mail | phone | call | ring | fax | page | invoice | bill | charge | discount',
  ownValueLink: 'at | as | to',
  valueLink: 'as | to | into | in | under | with',
  onlyEnglish: 'the | to | of | my | this | and | with | for | from | into | it',
  /** A field of one of these holds several values. */
  listField: `tag(s) | label(s) | keyword(s) | category | categories | topic(s) | watcher(s) | cc | genre(s) | group(s)`,
  statesOn: 'yes | true | enabled',
  statesOff: 'no | false | disabled',
  givesUp: 'cancel | close | discard | reset',
  carriesOn: 'continue | proceed',
  /** It leads to a dialog's next page, which "Continue with Pro" does not. */
  turnsDialog: '@carriesOn [to] [the] [final/next] [review/preview/summary/confirmation/step]',
  tells: 'email | notify | send | tell | alert',
  tellsToo: 'and/then @tells',
  /** The address of a request that is sent a field's text, and does not keep it. */
  onlyReads:
    'preview | render | validate | validation | check | spellcheck | suggest(ions) | autocomplete',
  asksIfSure: 'sure | confirm | undo(ne) | want/wish to @carriesOn',
  consents: 'accept | agree to',
  cookies: 'cookie(s)',
  commas: 'comma(s)',
  spaces: 'space(s)',
  unit: '@period | second | millisecond | ms | cent | pence | thousand | million | kb | mb | gb | kg | gram',
  /** Around the name of a state in a box's label, these add nothing. */
  statePadding: 'is | has | status | rights | privileges | access | role | enabled | allow(ed)',
  setsValue: 'set | change',
  adds: 'add | attach | apply',
  tagVerb: 'tag=Tags | label=Labels',
  its: 'its | his | her | their',
  listWord: 'list | listing | directory',
  personNoun: 'user | contact | member | customer | people | person | employee',
  /** Verbs of another language that are English words too. */
  alsoEnglish: 'retire | tape | salve | efface | active',
  makes: 'make',
  gives: 'give | grant | award',
  remarkVerb: 'comment | note',
  addsRemark: 'add/leave/post/write/drop/put a/the/this comment/note [saying]',
  remarkFields: 'comment | notes | reply | textarea',
  sortVerb: 'sort | order',
  exportVerb: 'export | download',
  showVerb: `open | show [me] | view | display | visit | go/navigate to | take/bring/get me to | bring/pull up
    let me see/view/look-at`,
  tellsMe:
    'email/mail/notify/alert/message me/us [only/just] | send me/us email(s)/notifications [only/just]',
  noticeFields: 'email | notifications | digest | summary | alerts',
  switchTo: 'switch/change to | use',
  /** A goal that has one of these gives its own steps. */
  dictates:
    '@click | @doubleClick | @rightClick | @hover | @type | @fill | @scroll | @choose | tick | untick | uncheck',
  edits: 'edit | modify | change',
  editsOwn: 'edit/change/update [my/your] @ownSettings/settings',
  editButtons: 'edit | modify | change | settings | properties',
  editsField: 'edit | change | modify | add',
  /** After Edit, these mean the whole record. */
  ownPart: 'details | metadata | properties | info | information | settings | profile',
  /** The parts of a record's settings that hold its name, and its Delete. */
  mainSettings: 'general [settings] | basic(s) [settings/info] | danger zone | advanced [settings]',
  marksAll: 'mark all as @stateWord',
  siteMenu: `[open/show/toggle] [the] [main/user/account/profile/navigation/site] menu | ☰
    [open/show] navigation | [user] avatar | [my/your/user] account/profile`,
  userMenu: `[the/my/your] [user] avatar/initials [menu/icon/button]
    [the/my/your] user/profile/account menu/dropdown/icon/picture/photo`,
  looksField: 'theme | mode | appearance',
  savesOnly: 'save | update | change',
  userPath: 'user | me',
  /** A form has a field for which of these a new thing goes into. */
  filedUnder:
    'category | group | folder | collection | shelf | album | milestone | team | department',
  /** A new thing is made from within one of these. */
  holdsThings: '@holdsSections | board | workspace | notebook | calendar | space | channel',
  endsPlace: '@with | @named | @titled | @saying | @joint | due',
  due: 'due',
  dueLink: 'on | by',
  dueOn: 'due [on/by]',
  dueFields: 'due date',
  valueFields: 'value',
  makesNew: 'create | add | open | file | make | start | raise | log | report | set up',
  /** Said of a thing that is then given its name, these make it too. */
  founds: `set/spin/draw up | put together | register | build | define | draft | begin | insert | generate
    prepare | establish | make/create me/us`,
  /** To report or to schedule one of these is to make it. */
  raised:
    'bug | issue | ticket | problem | incident | case | request | meeting | event | appointment',
  /** These verbs have their object after a preposition. */
  leadsToObject: 'subscribe/connect to | unsubscribe/disconnect/withdraw from',
  /** A box for the second is unticked to get the first. */
  contraries: `private=Public | public=Private | hidden=Visible | visible=Hidden | inactive=Active
    unread=Read | unpaid=Paid | unpublished=Published | disabled=Enabled | incomplete=Completed`,
  /** An icon set's words for how a picture is drawn. */
  iconStyle: 'alt | outline(d) | fill(ed) | rounded | square | o | #',
  nameParts: 'first name | last name',
  listOf: '[a/the] list of',
  holdsSections: 'project | repository | team | organisation | organization',
  settingsWord: 'settings | preferences | options',
  fillable: 'form | field(s) | box(es) | section | step | @joint | @inField',
  madeByName: '@filedUnder | @holdsThings | @hasHandle | @sortOfRecord | version',
  countOf: 'number',
  viewPadding: 'show | view | only | all | tab | page | available | manage | browse',
  /** A heading with one of these is over ways to see a list, and names no other things. */
  viewGroups:
    'filter | view | query | label | tag | state | status | folder | option | result | action',
  /** After a new thing's sort, these still mean that thing. */
  wholeOfNew: 'account | form | editing | editor | creation | wizard | dialog',
  appliesFilter: 'apply',
  besides: 'also | too | as well',
  checksIdentity: 'verify | authenticate | authorise | authorize',
  placesIn: 'to | into | in | on | onto | under',
  /** A box's label may be a sentence that begins so. */
  settingVerb: 'hide my | keep my | always | automatically | allow | require | let | remember',
  addressFields: 'URL | link | address',
  /** A field with one of these in its name does not take a thing's name. */
  notAName: `email | url | link | address | password | phone | date | code | token | amount | price
    quantity | how much/many`,
  typesToConfirm: 'to confirm/continue/proceed',
  endsPhrase: '@typesToConfirm | below | here | in/into the/this | : | . | ,',
  belongs: 'of | on | for | in',
  recordPlace: 'for | on | in',
  holderLink: 'in | from | under | inside',
  partOf: 'of | in | on',
  widerList: '[#] all/closed/archived/inactive/resolved/completed/done/drafts/trash [#]',
  withdraws: 'remove | delete | drop',
  /** To act on this of somebody's is to act on their record. */
  ownedWhole: '[user] account | user',
  /** To be one of these is only to have a place in something. */
  belongsTo: 'member',
  describedBy: 'from | by | about | for | with | to',
  /** Words that begin so, and hold no name, single out no record. */
  vague: 'a | an | my | our | this | these | it | me',
  thisRecord: 'it | this [*] | the current *',
  /** Said of a setting, these only mean that it is the site's or the user's own. */
  wholeSite: `site | website | app | application | wiki | blog | shop | store | forum | workspace
    account | profile`,
  ownWords: '@ownSettings | my | your',
  siteWords:
    'site | website | workspace | organisation | organization | application | system | admin | administration',
  /** Over a part of a page, this speaks of the program, and the settings there may be the user's. */
  program: 'application',
  savesCopy: 'save as [a] new/copy | save a copy | save as $',
  savesDraft: 'save [as] [a] draft',
  publishes: 'publish(ed) | post $',
  /** These verbs ask for a thing to be kept, and not sent. */
  keepsOnly: 'save | create | add | make | write | start',
  rowSelection: 'row selection | select [this] row',
  selects: 'select | check | choose | pick',
  /** A query that has one of these only picks a page of a section. */
  tabKey: 'tab | section | page | pane | panel | view',
  /** An address that ends so is that of one tab of a record. */
  firstTab: 'overview | details | summary | general | dashboard | view | show | edit',
  /** In a row or a card, a button that is named so opens its menu. */
  ownMenu:
    '[open/show] [*] * options/actions/menu | manage [*] | options/actions/menu for * [*] [*] [*]',
  /** A column of switches that say whether each record is in use. */
  inUse: 'active | enabled | on | status | state | actions | toggle | value',
  /** A link that has one of these in its name or its query sets something going. */
  runs: 'run | op | cmd | exec | flush | now | rebuild | reindex | sync | toggle | enrol(l)',
  /** A page whose title begins so is for a record that is not there. */
  creating: 'creating | create | add | new',
  fullNames: 'display name | full name | real name',
  wikiPage: '[wiki] page/article',
  renames: 'rename',
  renameWays: 'move',
  /** In an address, what follows one of these is a choice that the site keeps. */
  switchKey:
    'lang | language | locale | setlang | uselang | theme | skin | currency | switch | set',
  setVerb: `bump | raise | lower | increase | decrease | reduce | alter | correct | fix | edit | modify | push | extend
    amend | revise | tweak | boost | shorten`,
  /** A button that turns into one of these wants a second click. */
  asksAgain: '[are] [you] sure | really [*] | confirm [*] | click/tap again [*] [*]',
  clearsField: 'remove | clear | delete | erase | unset',
  ownSettings: 'profile | account | preferences | personal | @ownPage',
  ownPage: 'my/your details/info/information/profile/account | about me',
  memberships: 'membership(s) | groups | teams | roles',
  /** These show more of a form. */
  unfolds:
    'expand [*] | show more/all/advanced [*] | advanced [options/settings] | more settings/details/fields',
  siteSettings: `settings | preferences | options | configuration | config | configure | admin
    administration | general | manage | setup`,
  /** A link that begins so only shows a page, though it begins with a verb. */
  showsPage: 'new | add | create | view | show | search | order(s) | file(s) | post(s)',
  /** The words that a page's title puts before a record's name. */
  titleLead: 'edit | editing | creating | change | view | show | modify | details | update',
  titleColumn: `name | title | subject | summary | label | user-name | login | key | id | number | code
    sku | file-name | email [address] | no | ref(erence) | first/last/full/display/real name`,
  personColumn: 'email [address] | login | user-name',
  numberColumn: 'id | key | number | no | code | sku | ref(erence)',
  sortOfRecord: `ticket | issue | bug | order | invoice | customer | milestone | event | article | comment | note
    task | feed | recipe | expense | bill | product | variable | webhook | dashboard | template`,
  partOfRecord: 'post | reply | message | attachment | file | image | photo | line',
  anyItem: 'item | entry | record | row',
  /** The name of one of these is often a single word in lower case. */
  hasHandle: 'user | account | group | role | tag | label | branch | channel | category',
  newThing: 'new | add | create',
  startsBlank: 'new',
  takesPartOut: 'delete | remove',
  bulkApply: 'apply | go | run | ok | execute | submit | do it',
  commandPadding:
    '@stopWord | checked | mark | make | move | set | permanently | now | forever | anyway',
  /** What an answer may say before its verb. */
  acceptsLoss: 'i understand [the] [consequences] | i am sure',
  selectedRecords: 'selected [*] [*] $ | selected * [*] as | selected',
  /** The button of a form that changes what is there, and makes nothing new. */
  keepsChanges: '@saveButton | change | submit | ok | done | confirm | store | set | rename',
};
