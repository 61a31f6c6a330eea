/**
 * The words of paths, field names and operation names. Programmers write these in English, whatever
 * the language of the page, so they are no part of any lexicon.
 */
const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const REQUEST_WORDS = {
  deletes:
    words(`delete del destroy remove rm erase purge wipe expunge truncate trash discard revoke
    terminate deactivate uninstall deprovision unlink`),
  /** These destroy only what is kept: `clear_history`, and not `clear_filter`. */
  empties: words('clear empty drop flush reset close cancel'),
  kept: words(`history data table tables database db folder mailbox inbox messages account all
    subscription order booking reservation membership`),
  deleted: words('deleted removed trashed destroyed'),
  /** What costs nothing to put back, so that deleting it is an ordinary write. */
  reversible:
    words(`star like favorite favourite follow following follower watch watcher vote reaction
    pin lock session login cart basket filter presence typing flag selection cache`),
  /** With an id, one of these is a record that was saved: `/filters/3`. */
  alsoKept: words('session filter flag selection'),
  /** All that is in one of these is put back as easily. */
  holder: words('cart basket'),
  draft: words('draft autosave'),
  pays: words('pay buy purchase donate refund charge checkout'),
  /** Creating one of these pays. */
  payment: words('payment order purchase donation refund charge'),
  annotation: words('note comment tag'),
  transfers: words('transfer withdraw withdrawal payout remit remittance'),
  money: words('money funds bank wire sepa'),
  concludes:
    words(`create add new make place submit confirm complete finish finalize execute capture
    send process do initiate`),
  cardField: words('cvv cvc cardnumber ccnumber ccnum'),
  amountField: words('amount'),
  payeeField: words('iban payee recipient beneficiary creditor toaccount destinationaccount'),
  /** With one of these, "order" is that of a list. */
  positionField: words('position positions ids sort index direction'),

  writes: words(`create add insert save update write set put patch upsert submit send publish upload
    import move rename merge approve reject accept confirm toggle mark archive restore assign
    invite subscribe unsubscribe vote upvote downvote star unstar like unlike follow unfollow watch
    unwatch enable disable activate cancel close reopen lock unlock reset clear logout signout
    edit modify store register reply`),
  /** These act on the record whose id they follow: `/tasks/3/done`. */
  settles: words('done complete finish resolve duplicate restart stop pause hide'),
  creates: words('new create add'),
  /** By GET, these mostly show a form or a list. */
  showsForm:
    words(`create add insert edit modify import upload move rename merge invite register reply
    write submit confirm archive store watch reset clear set`),
  reads: words(`search query find lookup get fetch load list filter suggest suggestions autocomplete
    preview render markup markdown validate count browse describe retrieve export download paginate graphql
    queries msearch`),
  /** These name a thing as often as they ask for one: `POST /list` may make a list. */
  alsoThing: words('list count token'),
  /** What a person enters into a record, and seldom searches by. */
  entryField: words('name title text body content description comment note item qty quantity'),
  /** As the value of a field that names the action, these read too. */
  readingAction: words('page sort view show next prev previous more'),
  /** The name of a pager's button, and of the field that says where its list starts. */
  turnButton: words('next prev previous first last'),
  startField: words('start offset skip'),
  /** These make a question of any verb that follows: `canDelete`. */
  asks: words('get can is preview validate fetch check'),
  /** What a page sends to stay alive and signed in. */
  upkeep: words(`poll polling longpoll heartbeat ping keepalive presence refresh token negotiate
    acs`),
  telemetry:
    words(`analytics collect telemetry metrics beacon rum sentry envelope vitals stats pixel
    impression impressions pageview track matomo piwik`),
  /** A page often sends these by itself, though each may be a real write. */
  background: words('event events log logs tracking autosave draft sync ingest io sockjs'),
  /** Under these, a path's words are a title. */
  reading: words(`doc docs documentation help wiki blog reference guide guides manual tag tags topic
    topics search article articles news questions blob tree src`),
  signIn: words('login signin logon sso authorize authenticate'),
  account: words(
    'login signin logon logout signout session sessions register signup password auth',
  ),

  /** A field whose value names the operation. */
  actionField: words(`action act do op operation operationname cmd command method methodname intent
    verb bulkaction subaction eventtarget eventargument`),
  /** These name one only at the top of a body. */
  kindField: words('type mode task event fn func function'),
  /** A button, a list of bulk actions or a router's switch, whose value may be a command. */
  commandField: words(`submit commit button btn bulk batch mass massaction action withselected
    handler`),
  /** A field that holds the path, where one script serves them all. */
  routeField: words('r route'),
  stateField: words('status state'),
  /** In a field's name these make its verb a setting: `auto_delete`. */
  setting: words(`auto can allow allowed show hide include exclude skip after before when on default
    enable enabled for at by days reason is has url link href label`),
  /** Under these, a flag that is true says what the user may do. */
  rights: words('permissions can abilities capabilities rights'),
  /** Under these, a flag of two words is a choice for later: `permissions[delete_issues]`. */
  settings: words('pref prefs preferences setting settings options permission permissions config'),
  /** In a field's name these add nothing to its verb: `btn_delete_selected`. */
  filler: words('btn button submit do action confirm id ids selected all cmd'),
  searchField: words(`q query search keyword keywords term terms filter filters page offset cursor
    limit sort orderby pagesize perpage draw take startrow searchterm searchword`),
  /** These narrow a search, and make none by themselves. */
  narrowingField: words(`status state category type tag tags from to start end length size order dir
    direction lang locale scope format fields columns date min max submit go utf8 commit skip rows`),
  /** A field that differs each time, and says nothing of what the request does. */
  passingField: words(`token csrf xsrf nonce sesskey sectok authenticity idempotency timestamp
    ts requestid trace viewstate eventvalidation unlock`),
  forgeryField: words('csrf xsrf nonce sesskey sectok authenticity'),
  secretField:
    words(`password passwd pass pwd passphrase secret token pin otp cvv cvc card csrf xsrf
    nonce sesskey sectok apikey key ssn credential credentials authorization`),
  /** All that is under one of these is secret: `password[first]`. */
  secretGroup: words('password secret credentials'),

  /** In a reply: a member that is false on failure, one that holds the failure, and a failing status. */
  succeeded: words('ok success successful succeeded saved valid isvalid issuccess result status'),
  failure: words('error errors usererrors err errormessage errmsg fault exception haserror failed'),
  /** With "error", these make the name of a failure too: `fieldErrors`, `error_code`. */
  ofFailure: words('has is validation field form code message messages msg description'),
  /** A member that wraps the reply itself. */
  wrapper: words('d response meta ocs props'),
  failing:
    words(`error err fail failed failure invalid denied forbidden rejected refused unauthorized
    conflict nok ko`),
};

export type RequestWord = keyof typeof REQUEST_WORDS;

/** `deleteItem`, `delete_item` and `DELETE-ITEM` all give "delete" and "item". So does `formtoken` give two. */
export function nameWords(name: string): string[] {
  const parted = name.replace(/^[cx]srf|(?:nonce|token)$/g, ' $& ');
  return parted.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];
}

/** Whether a word of the name is of this kind, or all of them run together are: `per_page`. */
export function hasWord(name: readonly string[], ...kinds: RequestWord[]): boolean {
  return [...name, name.join('')].some((word) =>
    kinds.some((kind) => REQUEST_WORDS[kind].has(word)),
  );
}

/** Whether the whole name is of this kind. */
export function isNamed(name: readonly string[], ...kinds: RequestWord[]): boolean {
  return hasWord([name.join('')], ...kinds);
}
