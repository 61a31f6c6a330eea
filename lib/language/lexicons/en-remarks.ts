/** The part of English that tells a remark from the request beside it. */
export const remarks = {
  /** What may stand between the two. */
  remarkLink: '@givesAim | , | – | — | - | : | @givesReason',
  givesReason: '[,] because/since/as',
  /** Only this cannot be a time or a manner too. */
  surelyReason: '[,] because',
  /** What follows one of these may be the very result that is wanted. */
  givesAim: '[,] so [that]',
  /** After "so", these show a purpose. */
  enables: 'can | cant | cannot | could | wont | dont | doesnt',
  opensReason: 'since | as | because | now that | seeing as/that | given that',
  mostlyReason: '[,] since',
  /** Wherever a remark with one of these stands, it may be a condition, a doubt, or another's words. */
  holdsBack: `@reservation | maybe | perhaps | probably | possibly | whether | assuming | supposing | depend(s)
    depending | once | but | though | although | however | joke | joking | kidding | pretend | imagine | suppose
    said | says | told | asked | wrote | writes | reads | labelled | labeled | copied | duplicated | cloned | ?`,
  anotherTime: `tomorrow | tonight | next | later | soon | until | till | after | before | will | going to
    wait(s) | waiting | first | @weekday | noon | midnight`,
  /** Before a noun, it means the thing just named. */
  pointsBack: 'that',
  thatOne: 'it | that | he | she',
  noOne: 'nobody',
  ofDate: '[out] of date/stock/order',
  punishes: 'ban | block | report | mute | suspend',
  mends: 'fix | correct | update',
  /** The fields that say where a thing is, or of what sort. */
  placeFields: `city | town | country | region | location | room | office | site | department | team | company
    employer | organisation | organization | @filedUnder | @holdsThings | stage | status | type | role | plan
    date | day`,
  /** A name after one of these is no person. */
  leadsPlace: 'in | at | on | from | @article | joined | left | moved/relocated/transferred to',
  /** What these are for says with which rights they are done. */
  grants: 'share | invite',
  shouldBe: 'should be',
  /** Of somebody, this only tells why. */
  cannot: 'cant | cannot | can not | doesnt | does not | wont',
  groupPronoun: 'them',
  worksOn: 'on',
  asidePhrase: `at the moment | for now | right now | these days | by accident/mistake | any-more
    last/this @period/@weekday`,
  /** What follows has the wrong value. */
  faultIn: '[there [is]] [a] typo/mistake/error in | wrong/incorrect',
  /** What follows one of these may be another's words. */
  quotesNext: ':',
  /** These look like the start of a reason, and are a condition. */
  limitsReason: 'as/so * as | as they/theyre | only/not/just/except @givesReason',
  greeting: 'hi/hello/hey [there] | good morning/afternoon/evening',
  /** Subjects that name no record. */
  speakerSubject: 'i | we | im | ive | weve',
  otherSubject: `he | she | it | they | theyre | theyve | this | that | there | someone | somebody
    people | everyone | everybody | nobody`,
  linkingVerb:
    'isnt | arent | wasnt | am | is | are | was | were | be | been | seem(s) | look(s) | got | became | turned',
  cameToHave: 'got',
  helpingVerb: 'am | is | are | was | were | has | have | had | keep(s)',
  /** A statement may be the object of one of these. */
  leadsClause: `check | verify | confirm | ensure | make | see | say | tell | note | comment | reply | write | ask
    report | find | search | look | wait | let | remember | assume | suppose`,
  /** Another verb follows one of these. */
  modalOnly: 'should | must | can | could | would | will | do | does | did',
  /** In lower case, these are always a statement's verb. */
  sureVerb: '@modalOnly | @negated | cant | cannot | arent | shouldnt | mustnt | need(s) | want(s)',
  irregularPast: `became | forgot | rang | saw | heard | met | lent | built | caught | chose | drew | held | hit | put | sat | stood | threw | began | bought | broke | broken | came | done | fell | found | gave | gone | got
    grew | kept | left | lost | made | paid | quit | ran | sent | sold | spoke | took | went | won | wrote`,
  /** These say when or how much, and are no object of a verb. */
  asideWord: `now | just | already | really | finally | recently | again | today | yesterday | long
    @particle | ago | actually | only | longer | lately`,
  particle: 'out | up | back | off | over | away | down',
  /** A remark with one of these may limit the request, put it off, take it back or be another. */
  weighty: `@reservation | @hedge | which | who | where | whether | @negated | no | never | nobody | nothing | none | nor | neither
    hardly | cannot | cant | arent | shouldnt | without | but | though | although | however | only | apart
    besides | else | wherever | whichever | instead | rather | assuming | supposing | depend(s) | depending | once | before | beforehand
    after | afterward(s) | until | till | while | first | then | later | soon | yet | still | wait(s) | waiting
    pending | tomorrow | tonight | next | @weekday | will | going | would | could | can | may | might | must
    should | shall | ought | need(s) | needed | want(s) | wanted | wish(es) | like(s) | prefer(s) | expect(s)
    has/have/had/got/is/are/about to | please | also | too $ | as well | same | likewise | other(s) | another
    rest | both | all | each | every | think(s) | assume(s) | believe(s) | presume(s) | reckon(s) | guess | suppose | hope | doubt | wonder | sure | unsure
    mean(s) | meant | require(s) | disagree(s) | object(s) | refuse(s) | what | that is | @unit
    noon | midnight | oclock | due | as a/an | one/some/part * | half | partial(ly) | partly | temporary | temporarily | said | told | asked
    copied | duplicated | cloned | probably | possibly | nearly | almost | joke | joking | kidding | my/our mind(s) | take that/it back | you | your
    keep(s) @article/it/them | i was wrong | was a mistake | is/are/it called/named/titled | says | belong(s) | stay(s) | remain(s) | important | @ordinal | @last | @superlative | ?`,
  /** A remark that is made of these only says why. Any other word may be a value, a limit or a second wish. */
  reasonWord: `@speakerSubject | @otherSubject | @linkingVerb | @helpingVerb | @asideWord | @personNoun | @someone
    a | an | the | my | our | his | her | their | its | us | me | with | very | too | so | quite | pretty | getting
    spam | junk | rubbish | garbage | clutter | noise | noisy | annoying | offensive | abusive | rude | fake | spammer
    duplicate | dupe | obsolete | outdated | of date | stale | old | ancient | dead | expired | unused | useless | empty
    redundant | irrelevant | invalid | leftover | test | by mistake/accident | created | added | mess | messy
    done | finished | complete(d) | fixed | resolved | solved | sorted | handled | answered | ready | ended | read
    approved | reviewed | merged | released | shipped | delivered | arrived | paid | settled | signed | won | lost | sold
    cancelled | canceled | closed | discontinued | of stock | works | working | fine | good | great | useful | handy
    urgent | critical | serious | bad | worse | broken | broke | stuck | failing | failed | happening | happened
    came | went | gone | left | quit | retired | resigned | inactive | joined | moved | married | promoted | busy | sick
    on holiday/vacation/leave | company | team | called | replied | complained | fighting | arguing | heated | topic
    love | use | a lot | favourite | favorite`,
  /** These say which one only to someone who knows the matter. */
  vagueChoice:
    'same | other | right | correct | proper | usual | appropriate | relevant | better | different',
  /** In a wish against a setting, these turn it round or narrow it. */
  turnsWish:
    'off | on $ | disabled | blocked | muted | hidden | paused | silenced | too | @urgency',
  /** These are denials that only say why a thing can go. */
  unwanted: `do-not/dont/no-longer need/want/use/read | no longer needed/used/wanted | any-more/any-longer $
    nobody/no-one needs/uses/reads/can | never got/received/came/arrived/paid`,
  mistaken: 'wrong | incorrect | @outgrown',
  /** After one of these, "it is 12" tells of the value that is there. */
  outgrown: 'outdated | out of date | old | too *',
  oughtToRead: '[,/:/-/–/—] it/that @oughtTo | [,/:/-/–/—] it/that [is] now',
  misspelt: 'misspelled | misspelt | misnamed | spelled/spelt wrong(ly)',
  /** What joins the telling of a change to its new value. */
  turnsOutTo:
    '[,/:/-/–/—] it/that/which [is] [now] | [,/:/-/–/—] it/that @oughtTo | , | : | - | – | —',
  objectPronoun: 'it | them | him | her',
  personPronoun: 'him | her',
  thatPlace: 'there',
  someone:
    'client | buyer | seller | supplier | author | owner | manager | boss | colleague | sender | caller',
  doneWith: 'done/finished/through with | read | finished | completed | seen | @unwanted',
  /** After a request that has one of these, a sentence may be more of its text. */
  takesText: `@prose | @saying | @naming | @nameFields | rename | retitle | call | search | look | reply
    respond | tell | ask | say(s) | read(s) | tagline | slogan | motto | signature | excerpt | caption`,
  looksUp: 'find | locate | look up | open | go to | pull/bring up',
  atOnce: '[right] now | right/straight away | immediately | at once | asap',
};
