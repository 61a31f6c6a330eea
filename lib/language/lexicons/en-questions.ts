/** The part of English that asks for a fact. In a table, a slash parts the labels that an entry may mean. */
export const questions = {
  asksToKnow: `@wishesToKnow | tell me | find out | let me know | report [back] | read [off/out] | remember | note [down]
    do you know | to know | know | give/get me | get | find | look up | check | see`,
  /** These go on to a question word, or else ask for something other than a fact. */
  needsQuestionWord: 'check | see | report [back]',
  wishesToKnow: 'i-would/id like to know | i want/need to know | i wonder | know',
  countVerb: 'count',
  sumVerb: 'add/sum/total up | sum',
  /** The kind of answer that a question word asks for. */
  questionWord: `who=person | whom=person | whose=person | when=date | where=place | what=anything
    whats=anything | which=anything | how many=number | how much=amount | how long=number
    how old=number | how big=number | how large=number | how heavy=number | how far=number
    how tall=number | how high=number | how wide=number | how often=anything | how fast=number
    how urgent=anything | how important=anything | how severe=anything | how=number
    why=anything`,
  polarVerb: 'am i | is | are | was | were | does | did | has | have i/we/they | do i/we/they',
  listVerb: 'list all/the/my/our/every',
  listsAll: 'are [all] the/my/our',
  adviceLead: `how do/can/should/would/to | what do/should/can/must i/we/you | what happens
    where do/can/should i/we/you`,
  /** An explanation need not repeat these. */
  adviceGlue: 'should | must | would | need(s) | happen(s) | if | when | between | want | new',
  /** A passage that has one of these tells what to do, or what follows. */
  advising: 'use | click | press | select | choose | enter | type | go to | will | must',
  givesCause: 'because | due to | so that | since',
  yesWord: 'Yes',
  noWord: 'No',
  anyWord: 'any',
  choiceWord: 'or',
  stateField: 'status | state | stage | [last] result | outcome',
  auxiliary: 'am | is | are | was | were | do | does | did | has | have | had | will | can',
  pluralVerb: 'are | were | have',
  /** These say nothing that the page must bear out. */
  idleWord: `@article | @auxiliary | @relation | be | been | being | it | there | i | we | you | me | as | and | into
    currently | current | exactly | so | far | right | now | here | according | listed | list(s) | shown
    show(s) | say(s) | mention(s) | mentioned | given | stated | contain(s) | get(s) | got | use(s)
    exist(s) | all | altogether | overall | please | called | named | titled | does | belong(s) | set
    @lightVerb | @asker | @somebody | they | him | them | still | actually | already | across | anyone | anybody | presently | moment`,
  /** Verbs whose meaning is all in their object. A name may have one, so there they count. */
  lightVerb: `take(s) | took | taken | come(s) | came | hold(s) | held | keep(s) | kept | put | carry | carries
    reach(es) | reached | achieve(d) | appear(s) | having | used | using | lasted | lasts | displayed`,
  asker: 'i | im | ive | weve',
  soFar: 'yet',
  following: 'next',
  /** Seats that are so are not all the seats. */
  occupied: 'taken | used | held | kept',
  somebody: 'he | she',
  standIn: 'one(s)',
  existing: 'registered | stored | saved | recorded | defined | configured | logged | present',
  /** A list of somebody's things need not say that they are had in this way. */
  keeping: `subscribe(d) | subscribing | follow(ed) | following | track(ed) | tracking | monitor(ed) | monitoring
    installed`,
  /** A list has only such things as are had so. Its issues or its people may be followed or not. */
  keptThing: 'feed | podcast | subscription | monitor | check | plugin | extension',
  runsVersion: 'installed | running',
  /** What the asker uses is in the asker's own settings. */
  usedByAsker: 'i/im [am/have] [currently] use/using/on/chosen/picked/selected',
  /** The links to a page that tells of the application itself. */
  aboutPage: 'about | [system/server] information/info',
  versionWord: 'version',
  /** It may come before the question word: "In Cooking, how many…". */
  leadsIn: '@relation | according to',
  siteNoun: `@wholeSite | system | database | instance | server | library | collection | catalog(ue) | tracker
    portal | registry`,
  anyRecord: 'items | entries | entry | item | record(s) | row(s) | thing(s) | titles | results',
  doing: '@presentTense | did',
  presentTense: 'does | do',
  /** Whoever did one of these is a record's own person, and its day is the record's own date. */
  originating: `wrote | write | written | sent | send | created | create | made | posted | post | placed | filed
    submitted | submit | raised | bought | buy | purchased | purchase | published | added | add`,
  /** States of which a record has just one. */
  eitherState: `open=closed/resolved | new=closed/resolved | closed=open | low=high/urgent | normal=high/urgent/low
    medium=high/urgent/low | high=low | urgent=low | active=inactive/paused/disabled | inactive=active | paused=active
    enabled=disabled | disabled=enabled/active | public=private | private=public | paid=unpaid | unpaid=paid
    draft=published | published=draft | online=offline | offline=online`,
  directing: 'by | from | to',
  leadsAway:
    '@newThing | back | return | go | cancel | previous | next | all | see | here | overview | home',
  settingCue:
    'set to | setting | configured | default | @switchedOn | disabled | site | application | instance | time-zone | locale | theme',
  shortFor: `max=maximum | min=minimum | admin=administrator | repo=repository | config=configuration
    desc=description | qty=quantity | org=organization | lang=language
    app=application | avg=average | param=parameter | env=environment | doc=document | tel=phone | telephone=phone`,
  thereIs: 'there is/are',
  /** A list that is called so holds those whom a site calls by any word for people. */
  people: 'people',
  /** A list with this header tells how things are built, and does not list them. */
  partOfTable: 'column | field | attribute | property',
  /** What the heading over some of a list's records may be called. */
  groupWord: 'group | column | lane | section | stage',
  sortField: 'type | kind | tracker | category | role | job title | position | plan | tier',
  /** Its values say by themselves what they are: "is it public?" */
  plainState: '@stateField | @groupWord | visibility | priority | severity',
  stockField: '[in] stock | quantity | qty | on hand',
  sale: 'order | invoice | quote | cart | basket | receipt | shipment',
  zeroWord: 'none | free',
  awaited: '(a)waiting | pending | requested | needs | to be | not yet',
  ours: 'our',
  askerHas: 'i have | have i | ive got | for/to me',
  keeper: '@handler | @holder | assigned | user | member | employee',
  owning: 'i/we own',
  idlePhrase:
    '@owning | set up | end(ed) up | on file | part of $ | filed under $ | we [have] create(d)/add(ed)/made $ | marked/flagged as | been created/made/added $ | these days',
  /** It asks for the records whose names have some words, among others. */
  containing:
    'mention(s) | mentioning | contain(s) | containing | in the/their/its name(s)/title(s)/subject(s)',
  having: 'has | have | with',
  hasSome: 'have a/an',
  unknownValue: '@nobody | n a | hidden | loading | pending | never',
  listedAs: 'a/an | in/on the/this | one of',
  inThisList: 'in/on the/this list/table $',
  notYetOrNoMore:
    '@discarded | invited | pending | inactive | disabled | banned | suspended | expired | unsubscribed',
  isAbout: 'is/are about',
  /** It is the list as it is shown that is meant. */
  asShown: '@hereWords | these',
  asksEffect: 'do $ | mean $',
  /** What stands under a heading with one of these is about something else than the page is. */
  otherRecords: `related | linked | similar | recommended | suggested | also like/bought/viewed | see also
    parent | child | children | previous | attachment(s) | accessories | ^ invite/add/new/create`,
  ownSection:
    'details | about | info(rmation) | overview | summary | statistics | stats | properties | general',
  /** A label with one of these is that of the same value as the label without it. */
  narrowsNothing: 'latest | current | primary | main | full | purchase | unit | work | @padding',
  wishing: 'want(s) | wanted | prefer(s) | preferred | wish(es) | request(s) | requested | like(s)',
  nobody: '@lacking | none | unassigned | unknown | anonymous',
  filtered: 'match(es) | matching | filter(s) | filtered | search | found | criteria',
  discarded: 'deleted | trash | removed',
  versionField: 'version | release',
  lastWord: 'last',
  lastChange: 'last modified/updated/changed/edited/saved',
  byWord: 'by',
  afterByline: 'in | on | at',
  /** Words of a class, or of microdata, that name a record's own value. */
  markedField: `author=author | byline=author | description=description | status=status | state=status
    price=price | category=category | assignee=assignee | owner=owner | priority=priority | email=email
    phone=phone | telephone=phone | date=date | published=published | sku=sku | location=location`,
  markedRecord: 'entry | post | article | item | product | record | issue | ticket | task | meta',
  /** What stands in an element of such a class is about something else than the page's record. */
  markedAside: `comment(s) | reply | replies | related | recommended | timeline | history | activity | journal
    review(s) | attachment(s) | notification(s) | toast | alert | user menu/info/box/panel | sidebar/current user
    feed item`,
  description: 'description | memo',
  titleWord: 'title | name',
  roughly: 'about | over | almost',
  timeWord: `jan | feb | mar | apr | jun | jul | aug | sep(t) | oct | nov | dec | mon | tue | wed | thu | fri | sat | sun
    @dayWord | @roughly | now | just | a | an | at | am | pm | utc | less | than | second(s) | minute(s)
    hour(s) | day(s) | week(s) | month(s) | year(s) | last`,
  /** A label with one of these is that of another value than the label without it. */
  contrasting: `@opposite | previous | old | former | next | new | other | alternate | alternative | min(imum)
    max(imum) | parent | child | total | average | default | first | last | second | original | external
    confirm | search | filter | sort | show | per | estimated | expected | remaining | start | end`,
  /** What stands where a value is missing. */
  noValue:
    'add | edit | set | reset | select | choose | change | no selection | please select | unset | not set',
  fieldNote: 'optional | required',
  distinct: 'different | distinct | unique',
  lacking: 'no | nobody | no one | without | not | @negated | arent',
  switchedOn: 'enable(d) | switched | turned | checked | ticked | activated | allow(ed) | marked',
  switchedOff: 'off | disabled | unchecked | unticked | deactivated',
  tickMark: 'check(ed) | checkmark | tick(ed) | check circle | circle check',
  /** Where the question is asked, which is no part of it. */
  hereWords: 'on/in/from the/this [current] page/site/list/table/report/view/screen',
  /** A label may have these or not: "Phone" is the phone number. Each says what kind of value it is. */
  plainField: `name=person | number=number | no=number | id=anything | date=date | day=date | time=anything
    year=date | amount=number | value=anything | count=number | address=address | person=person
    score=number | figure=number | level=anything | field=anything | setting=anything`,
  readers: 'your | yours',
  /** The people of a record, by their part in it. */
  originator:
    'author | creator | created by | reporter | requester | requestor | submitter | opened by | reported by | submitted by | added by',
  handler: 'assignee | assigned to | owner | agent | technician | handler',
  presenter: 'speaker | presenter | teacher | instructor | trainer | tutor | lecturer',
  holder: 'holder | borrower | checked out to | lent to',
  attendees:
    'participants | attendees | students | registrations | signups | enrolments | enrollments',
  roomFor: 'capacity | seats | servings | portions | yield',
  countsPeople: '@attendees | @roomFor',
  /** What the words of a question may be called on a page, or in a part of a label. */
  labelFor: `wrote/write/written=author/from/by | sent/send=from/sender/date/submitter | sender=from | recipient=to
    received=date | arrive=received | own=owner | author/creator=author/creator/created by/written by/added by/posted by/opened by
    type/kind=type/kind/tracker | username/user name=login | login=username | progress=percent done/completion
    assigned/assignee/responsible/handle/working/dealing/charge/look after=@handler
    created/opened/reported/filed/raised/submitted/submit/requested=@originator/created/opened
    created/added/posted=author/created/date | started=created by/start time/start date
    give/present/teach/taught/speak/lead/running=@presenter | host/lead/running=leader/lead/organiser/organizer
    launched/ran=created by | made=created by | make/made=manufacturer/maker | uploaded=created/added
    placed/ordered=customer/date | booked=guest/customer | buy/bought=customer/buyer/purchase/purchased | published=publisher/date
    paid=payer/date | pay=paid/payer/purchase cost/purchase price | spent=spent time/time spent/amount/hours/how much
    spend=spent/amount | logged=spent/time spent/spent time | cost/priced/charge for/sell for=price | cost=amount/total/how much/fee
    worth=value/price/amount | owe/outstanding=balance/amount due/balance due | earn=salary
    live=city/town/address/location/country | based=city/location/country/office | located=location/city/address
    office=location | work=department/company/office/team | born=birthday/date of birth/birth date
    due=deadline | deadline=due/due date | expire/run out=expiry/expiration/expires | kick off/begin=start
    start=begins | end=finish | finish=end | changed/edited=updated/modified | updated=modified/last modified
    modified=updated | weigh=weight | rated/stars=rating | manage/report to=manager | manager=reports to | subject=summary | total=amount | supply=supplier
    left=stock/remaining | stock=in stock/quantity/available | state=status
    fit/seat/accommodate=capacity/seats | serve/feed=servings/portions/yield | prepare=prep
    sign up/enrol/enroll/attend/registered=@attendees | sign up/joined/registered=created/registered
    tagged/labelled/labeled=tags/labels/keywords | genre=category/tags | full name=name/real name
    out/released=published/released/release date/year | creation/save=created/added
    log in/sign in/log on=login/sign | arrive/expected=eta/arrival/delivery date | again=next
    work phone/office phone=work | home phone=home | mobile phone/cell phone/cell=mobile
    brand/maker=manufacturer/brand/make | server=host/hostname | limit=max/maximum | maximum=limit | end=expires/expiry
    last active/last seen/last online=last seen/last active/last activity | page size=items per page/per page
    sent to/billed to/invoiced=customer/client/recipient | site name=site title | site called=site title/site name
    go to/going to=destination/recipient | stay in=room`,
  /** Verbs that add nothing to a label, though they do not ask for it by themselves. */
  restates: `sent/send/submit/submitted=proposals/submissions/applications | placed/made/make=orders/bookings/purchases
    wrote/write/written/posted=posts/articles/comments/reviews/books | made/make=commits/edits/contributions
    check/poll/refresh/run/repeat=interval/frequency | reach/contact/call=phone/email | point/link/go=url/link/target`,
  /** The labels that answer a question word alone, or with an idle word: "how much was the petrol". */
  labelForKind: `how much=price/amount/cost/total/fee/how much | when=date/when | where=location/place/venue/room/city/address/site/office
    how long=duration/length/elapsed/run time | how old=age | how big=size/file size/capacity | how large=size/file size/capacity
    how heavy=weight | how far=distance | how tall=height | how high=height | how wide=width | how often=frequency/interval
    how urgent=priority/urgency | how important=priority/importance | how severe=severity | how fast=speed
    how long last=duration/length | how many hold=capacity/seats | how much hold=capacity/volume | when come in=received/submitted
    who has=assignee/assigned to/owner/@holder | who using=@holder | who by=author/artist/creator/created by | whom by=author/creator/created by
    who from=from/sender | who to=to/recipient | who for=customer/client/recipient
    where going=destination | where go=destination | where to=destination
    where from=country/city/town/origin/source | what=value | what to=value | what called=title/name/subject/summary | what named=title/name | what titled=title/subject/summary
    what about=description/summary/subject | what for=description/purpose`,
  /** What a question word stands for in a longer label: "how long does it take to cook" asks for the "Cook time". */
  partForKind: `how much=price/amount/cost | when=date/time | how long=time/duration | how fast=time/speed
    how often=interval/frequency | how=method | how many=count | who=name | where=location/place`,
  sumWord: 'total | add(s) up | sum | combined | altogether | in all',
  mostMany: 'most | number',
  paying: 'paid | pay(s) | spent | spend(s)',
  averageWord: 'average | mean | on average',
  /** A label that begins so counts what the rest of it names. */
  countLead: 'total | [total] number/no of',
  /** A record's own number. */
  numberWord: 'number',
  idWord: 'id | @numberWord',
  idLabel: '@idWord | no',
  rowCounter: 'no | number',
  loginField: 'login | user-name | handle | slug | identifier | key',
  asksMembers: 'who is/are in/on | whos in/on | who belongs to | who is part of',
  membersOf: 'who are the members of',
  hasMembers: 'group | team | project | organization | organisation | workspace | board | club',
  /** No button is called by one of these, as it may be by "Open". */
  knownState: `draft | published | scheduled | active | inactive | paused | enabled | disabled | closed | resolved
    pending | approved | rejected | cancelled | canceled | completed | failed | running | paid | unpaid | overdue | sent
    shipped | delivered | archived | expired | in progress | on hold | online | offline`,
  negationOf: 'disabled=enabled | deactivated=activated | hidden=visible | private=public',
  /** The kind of value that a field of this name has. */
  kindOfField: `email=email | phone/telephone/mobile/fax=phone | url/website/homepage=link
    birthday/deadline=date | price/cost/fee/total/balance/weight/quantity/salary/port=figure`,
  afterField: 'address | number',
  /** These are no person and no place. */
  mereState:
    '@knownState | manual(ly) | automatic(ally) | default | verified | hidden | required | optional',
  /** It stands where a value would, and says how to get one. */
  invitation:
    'click [here] to | tap to | be the first | see the | drag and drop | select/choose/pick a/an/one/someone/your',
  changeNote: 'changed/set from/to',
  partOfWhole: 'used | free | remaining',
  /** A section that is called so is about another than the page's record, unless that is one of these. */
  otherParty: `@party | @originator | manager | company | supplier | vendor | seller | payment | refund | shipment
    emergency/billing/primary contact | next of kin | your/my account/profile | comment | activity | accessory`,
  ofAsker: 'my | do/am/did i',
  numberOf: '[total] number of',
  /** Which end is meant, and of what. */
  extreme: `most expensive=+price | least expensive=-price | most recently=+date | most recent=+date
    newest=+date | latest=+date | last=+date | oldest=-date | earliest=-date | first=-date | soonest=-date
    youngest=+date | cheapest=-price | dearest=+price | priciest=+price | largest=+size | biggest=+size
    smallest=-size | longest=+length | shortest=-length | heaviest=+weight | lightest=-weight
    slowest=+time | quickest=-time | fastest=-time | best rated=+rating | top rated=+rating | worst rated=-rating
    highest number of=+ | largest number of=+ | greatest number of=+ | lowest number of=- | smallest number of=-
    highest=+ | greatest=+ | maximum=+ | max=+ | most=+ | lowest=- | minimum=- | min=- | least=- | fewest=-`,
  measuredBy: `price=price/unit price/purchase price/purchase cost/fee/cost/amount/total/how much | size=size/amount/total/how much/value/capacity
    length=length/duration/pages | weight=weight | rating=rating/stars | time=duration/response time/total time/latency
    date=date/created/created at/created on/opened/added/received/sent/placed/ordered/order date/published/when/joined/time created/date created/creation date/date added/registered/registered at/started/start time`,
  bound: `more than=> | greater than=> | higher than=> | over=> | above=> | after=> | later than=>
    less than=< | fewer than=< | lower than=< | under=< | below=< | before=< | earlier than=<
    at least=>= | at most=<=`,
  /** What a sentence may say in place of a question's word. */
  saidAs: `limit=up to/at most/maximum/no more than | maximum=up to/at most/limit | minimum=at least
    price=costs | cost=price | deadline=due | open=opening | close=closing | start=begins | begin=starts
    end=finishes | wrote=written/by | write=written | built=build | pay=paid | sent=send/from
    created=by | reported=by | opened=by | posted=by | held=takes place | make=create/add
    add=create | create=add | change=edit | edit=change | delete=remove | remove=delete | several=multiple`,
  past: 'was | were | did | had',
  agent: 'by | from',
  atPlace: 'in | at',
  threshold: 'over | above | under | below',
  asksThreshold: '@threshold | limit | minimum | maximum | need | must | free',
  /** What follows "is" says something of a thing, and does not give it. */
  remarkLead: `@fieldNote | what | how | where | when | who | only | also | always | used | shown | hidden | chosen | sent | set
    kept | taken | visible | available | mandatory | for | to`,
  here: 'this | these',
  labelPadding: '@idleWord | @question | much | many',
  copula: 'is | are | was | were | equals',
  unsure: `@not | no | never | no longer | used to | formerly | previously | might | maybe | perhaps | if | i think/guess | unlike
    unless | unknown | neither | nor`,
  clauseBreak: 'and | but | while | whereas',
  timeUnit:
    'second=1 | minute=60 | hour=3600 | day=86400 | week=604800 | month=2629800 | year=31557600',
  ago: 'ago',
  justNow: '[just] now',
  dayWord:
    '@weekday | mondays | tuesdays | wednesdays | thursdays | fridays | today | tomorrow | yesterday | ago | @month',
  personField: 'owner | assignee | assigned [to] | author | creator | reporter | user | by',
  /** A list that is called so, or filtered so, leaves records out. */
  narrowState: 'open | active | unread | current | pending | recent',
  party: '@personField | customer | client | guest | recipient | payee | requester',
  usualState: 'active',
  listLead:
    'listing | management | total | all | select | list | manage | my | your | our | overview | index | browse | table | page',
  wholly: '@sumWord | all | ever',
  partOfName: 'first/last/given/family name | surname | forename',
  /** A date that does not say how new a record is. */
  otherDate:
    'due | deadline | expires | expiry | expiration | birth | birthday | next | end | last | updated | modified',
  sizeUnit: 'b=1 | byte=1 | kb=1e3 | kib=1024 | mb=1e6 | mib=1048576 | gb=1e9 | gib=1073741824',
  shortTimeUnit: 'ms=0.001 | s=1 | sec=1 | m=60 | min=60 | h=3600 | hr=3600 | d=86400',
  personName:
    '[full/first/last/display/real] name | user-name | person | user | member | employee | customer | contact',
  tellsFact:
    '@wishesToKnow | tell me | find out | let me know | read [off/out] the/my/its | do you know',
  remembers: 'read | remember | note [down] | get | find [out] | count | look up',
  otherVersion: `new | newer | latest | available | upgrade | update | download | out | released | was | will | since
    in | need(s) | require(s) | later | supports`,
  anyPerson: 'user | member | people | person',
  /** The choice of a filter that leaves nothing out. */
  anyValue: 'all | any | everything',
  /** A control that is there because the list has only some records. */
  widens: 'view/see all | clear/reset/remove [all] filter(s)',
  showsHidden: 'show/include @knownState/@widerList/@discarded/hidden',
  afterName:
    '@mereState | @party | @personNoun | admin | administrator | you | new | ltd | inc | limited',
  /** The boxes under such a heading only end its sentence. */
  unfinished: 'when/about/for/if/of $',
  onlyWord: 'only',
  cutNotice: `[only] showing/displaying [only] [the] first/last/latest/top #
    only the first/last/latest/top # | results are limited | too many results`,
  onWholeSite: 'in/on the/this/our [whole/entire] site/system/database/instance/server/application',
  subtotal: 'sub-total',
  sumRow: '@subtotal | ^ total(s) | total(s) $',
  unitField: 'currency | unit',
  acquiring: 'get | add | install | subscribe | follow | buy',
  authoring: 'wrote | write | written | published',
  nameLabel: '[full/display] name | title | subject',
  accountPage: '[my] account/profile',
  listTools: 'search | filter(s) | actions',
  reverseOf: 'from=to | to=from',
  saving: 'save | update',
  /** What the icon of a cross is called. */
  crossMark: '[circle] times/xmark/cross [circle] | circle x | x circle',
  runOut: 'out of',
  /** An address with one of these gives a file. */
  exporting: 'export(s) | download | csv | json | xlsx',
  onlySome: 'left | remaining | more | new | other | overdue | unread',
  deniedByIn: 'inactive | invalid | incomplete | invisible',
  variableLink: 'as | into | in',
};
