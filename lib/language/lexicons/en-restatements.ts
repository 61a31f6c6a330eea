/**
 * The ways in which people say a result, each with the command that means it, parted by `>`. The first
 * that fits a whole sentence is taken. Besides the notation of `../lexicon.ts`:
 *
 *     X, Y     any words; Y? may take none      a=X    the words of a, as X
 *     THING    begins with an article or name   FIELD  a thing's or the user's own
 *     NAME     begins as a name does            SORT   one or two plain words
 *     NOUN     one word in lower case           HOLDER a noun that is no part of a page
 *     STATE    such as "resolved"               DONE   a participle, which the command has as its verb
 *     KIND     a SORT that is no comment        TITLE  one value, which the command has in quotes
 *     RECORD   a THING with a name, and no form
 *     ADDRESS  a URL                            REMARK plain words that give no value
 *     VERB     one that is done to a record     VALUE  no mere description, as "shorter" is
 *     ONE      a NAME with no place, list or day
 *     QUOTED   a quotation                      QUALITY  a few plain words, which the page must have as a state
 *     OWNER    a name with its 's               EMAIL  one e-mail address
 *     AMOUNT   one number, with any sign of its currency
 */
export const RESTATEMENTS = `
@doneWith THING [any-more] [now] @leadsTo VERB it/them Y? > VERB THING Y
THING is/are/was/has-been/have-been REMARK @leadsTo VERB it/them Y? > VERB THING Y
THING is/are/was/has-been/have-been REMARK @leadsTo change/set/update its SORT to X > change the SORT of THING to X
@makesNew/@wishes a/an/another [new] KIND : TITLE > create a KIND named TITLE
@makesNew/@wishes a/an/another [new] KIND , ONE=TITLE > create a KIND named TITLE
@makesNew a/an/another [new] KIND for/at/to/from ADDRESS Y? > create a KIND with URL ADDRESS Y
add/save ADDRESS as a/an [new] KIND Y? > create a KIND with URL ADDRESS Y
bookmark ADDRESS Y? > create a bookmark with URL ADDRESS Y
subscribe to ADDRESS Y? > create a feed with URL ADDRESS Y
add/mark/save X as a favourite/favorite > star X
sign-up/invite/register/add EMAIL as a/an [new] @personNoun/subscriber=X > create a X with email EMAIL
add/create/register ONE as a/an [new] KIND > create a KIND named ONE
add/create/register ONE as a/an [new] KIND with X > create a KIND named ONE with X
remove NAME as a/an KIND > remove the KIND NAME
give/grant X NOUN rights/privileges > make X a NOUN
promote X to [a/an] NOUN > make X a NOUN
create @madeByName=X RECORD > create a X RECORD
add @filedUnder/@holdsThings/version=X RECORD > create a X RECORD
THING was/is paid/owned/written/reported=X by ONE > mark THING as X by ONE
push/move/bring FIELD [back/forward] to VALUE > change FIELD to VALUE
complete RECORD > finish RECORD
put/place NAME=X under NAME > move X to NAME
THING should go to NAME > assign THING to NAME
THING belongs in/under X > move THING to X
rename the @holdsThings=X to Y > change the X name to Y
rename the SORT from X to Y > rename the SORT X to Y
change/update the SORT name/title from X to Y > rename the SORT X to Y
@wishes THING [turned/switched] on/off=X > turn X THING
@wishes a/an/another [new] SORT called/named/titled X > create a SORT named X
@wishes THING [to-be] called/named/titled X > rename THING to X
@wishes FIELD to say/read X > change FIELD to X
@wishes FIELD to be VALUE > change FIELD to VALUE
@wishes THING [to-be] DONE Y? > DONE THING Y
@wishes THING gone > delete THING
@wishes THING to be STATE > mark THING as STATE
@wishes/use/show/put/display the/my @interface in NAME > change my language to NAME
make/turn the/my @interface dark/light=X > switch to the X theme
use/@wishes the/a SORT theme/mode > switch to the SORT theme
use/go/@wishes dark/light=X [mode] > switch to the X theme
show/display/list/@wishes [me/to-see] [only] #=X SORT per/a/on-each page > set the SORT per page to X
THING @becomesSo called/named/titled X > rename THING to X
THING @oughtTo DONE Y? > DONE THING Y
FIELD is/are [now] VALUE @leadsTo change/update/fix it/that > change FIELD to VALUE
NAME has a new SORT :/, VALUE > change the SORT of NAME to VALUE
X is no longer a/an SORT > make X not SORT
THING is/are no longer NOUN > make THING not NOUN
X should-not/shouldnt be a/an SORT [any-more] > make X not SORT
remove/revoke/take NOUN rights/privileges/status [away] from X > make X not NOUN
turn/change THING [back] into a/an STATE > mark THING as STATE
create/add a/an [new] KIND [called/named] ONE for/at/costing AMOUNT @currency > create a KIND named ONE with price AMOUNT
we-have/there-are/we-now-have #=X [of] THING [left] in stock [now] > change the stock of THING to X
THING [now/should/will/must] cost(s) AMOUNT [@currency] [now/from-now-on] > change the price of THING to AMOUNT
allow #=X SORT for/in/on THING > change the SORT of THING to X
FIELD @becomesSo empty/blank > clear FIELD
FIELD @becomesSo VALUE > change FIELD to VALUE
THING is/are/has-been/have-been/was [now] STATE [now] > mark THING as STATE
THING @becomesSo STATE > mark THING as STATE
THING is/are [now] due [on/by] X > change the due date of THING to X
make THING due [on/by] X > change the due date of THING to X
postpone/reschedule/delay/push-back THING to/until X > change the due date of THING to X
describe THING as X > change the description of THING to X
call/name this/my/our=X SORT NAME [instead] > rename X SORT to NAME
call/name the NAME NOUN NAME=Y [instead] > rename the NAME NOUN to Y
rename/retitle THING as X > rename THING to X
change/update/set/edit FIELD to/so-it say(s)/read(s) X > change FIELD to X
make/create a copy/duplicate of THING > duplicate THING
turn/switch THING [back] on/off=X > turn X THING
set-up/register/build/define/make-me/create-me a/an [new] SORT called/named/titled X > create a SORT named X
create/add/make/start/set-up a/an [new] @filedUnder/tag/label=X for NAME > create a X named NAME
new SORT called/named X > create a SORT named X
put/place/file THING on/onto/in/into/under the/my NAME HOLDER > add THING to the NAME HOLDER
mark all/everything [items/entries/articles/posts/messages] in/from/under THING as STATE > mark all as STATE in THING
filter/narrow [the/my/these] SORT by/to/for [status/state] [only] STATE > show the STATE SORT
stop sending/showing/emailing [me/us] [the] SORT > turn off SORT
do-not/dont/never/no-longer show/display/allow/require/ask/notify=X Y > turn off X Y
take THING off/out-of/from the/our/my @wholeSite > unpublish THING
take THING offline/down > unpublish THING
rename/retitle THING QUOTED > rename THING to QUOTED
THING @becomesSo QUALITY > make THING QUALITY
THING is/are QUALITY now > make THING QUALITY
@setVerb/hand/move/set/change=VERB X up/down/over to VALUE > VERB X to VALUE
VALUE @isMadeTo the [new] SORT of/for/on RECORD > change the SORT of RECORD to VALUE
VALUE is the new SORT of/for/on RECORD > change the SORT of RECORD to VALUE
OWNER new SORT is VALUE > change OWNER SORT to VALUE
use VALUE as FIELD > change FIELD to VALUE
replace FIELD with VALUE > change FIELD to VALUE
make ONE a member of THING > add ONE to THING
put/place THING on hold > mark THING as on hold
send/transfer/route RECORD to the NAME HOLDER > move RECORD to the NAME HOLDER
call/name/title the/my/our @wholeSite=X VALUE > rename the X to VALUE
draft a/an [new] SORT called/named/titled X > create a SORT named X
let ONE handle/take/take-care-of/deal-with THING > assign THING to ONE
take THING off/out-of X > remove THING from X
`;
