/**
 * The ways in which people say a result, each with the command that means it, parted by `>`. The first
 * that fits a whole sentence is taken. Of several commands, parted by `|`, the page decides, and `=` is
 * the sentence as it was said. Besides the notation of `../lexicon.ts`:
 *
 *     X, Y     any words; Y? may take none      a=X    the words of a, as X
 *     THING    begins with an article or name   FIELD  a thing's or the user's own
 *     NAME     begins as a name does            SORT   one or two plain words
 *     NOUN     one word in lower case           HOLDER a noun that is no part of a page
 *     STATE    such as "resolved"               DONE   a participle, which the command has as its verb
 *     KIND     a SORT that is no comment        TITLE  one value, which the command has in quotes
 *     RECORD   a THING with a name, and no form
 *     ADDRESS  a URL                            PLAIN  a field's name, in lower case
 *     PLACE    any words but a clause           VALUE  no mere description, as "shorter" is
 *     ONE      a NAME with no place, list or day
 *     QUOTED   a quotation                      QUALITY  a plain word, which the page must have as a state
 *     OWNER    a name with its 's               EMAIL  one e-mail address
 *     NAMES    a value with no plain word       NEWS   a VALUE that is the whole of what is left
 *     WHO      a THING with no doubt or denial  DAY    a VALUE with a date     WHEN   any words but a request
 *     AMOUNT   one number, with any sign of its currency     PURPOSE  "for" and a few plain words
 *     MADE     a KIND that is no part of a record     NEWNAME  a name, and any values, with no place to go
 *     HEADLINE a TITLE that is a phrase, and no name of somebody
 */
export const RESTATEMENTS = `
@makesNew/@founds/@wishes a/an/another [new] KIND PURPOSE? [,] [and] call/name/title it TITLE > create a KIND named TITLE
@makesNew/@wishes/post a/an/another [new] KIND : TITLE > create a KIND named TITLE
@makesNew/@wishes a/an/another [new] KIND , ONE=TITLE > create a KIND named TITLE
@makesNew a/an/another [new] KIND for/at/to/from ADDRESS Y? > create a KIND with URL ADDRESS Y
add/save ADDRESS as a/an [new] KIND Y? > create a KIND with URL ADDRESS Y
bookmark ADDRESS Y? > create a bookmark with URL ADDRESS Y
subscribe to ADDRESS Y? > create a feed with URL ADDRESS Y
i/ive/we/weve [have] [just] read/finished/completed/paid/fixed/resolved=X RECORD > mark RECORD as X
add/mark/save X as a favourite/favorite > star X
sign-up/invite/register/add EMAIL as a/an [new] @personNoun/subscriber=X > create a X with email EMAIL
make EMAIL a/an NOUN [of/on/for] [@thisRecord] > = | create a NOUN with email EMAIL
add/create/register ONE as a/an [new] KIND > create a KIND named ONE
add/create/register ONE as a/an [new] KIND with X > create a KIND named ONE with X
remove NAME as a/an KIND > remove the KIND NAME
give/grant X NOUN rights/privileges > make X a NOUN
promote X to [a/an] NOUN > make X a NOUN
create @madeByName=X RECORD > create a X RECORD
add @filedUnder/@holdsThings/version=X RECORD > create a X RECORD
THING was/is paid/owned/written/reported=X by ONE > mark THING as X by ONE
push/move/bring FIELD [back/forward] to VALUE > change FIELD to VALUE
push THING back to DAY > change the due date of THING to DAY
complete RECORD > finish RECORD
put/place THING under NAME > move THING to NAME
THING should go to NAME > assign THING to NAME
THING belongs in/under/to PLACE > move THING to PLACE
rename the @holdsThings=X to Y > change the X name to Y
rename the SORT from X to Y > rename the SORT X to Y
change/update the SORT name/title from X to Y > rename the SORT X to Y
@wishes THING [turned/switched] on/off=X > turn X THING
@wishes a/an/another [new] SORT called/named/titled X > create a SORT named X
@wishes THING [to-be] called/named/titled X > rename THING to X
@wishes FIELD to say/read X > change FIELD to X
@wishes FIELD to be VALUE > change FIELD to VALUE
@wishes/get/have THING [to-be] DONE Y? > DONE THING Y
@wishes THING gone > delete THING
@wishes THING to be STATE > mark THING as STATE
@wishes/use/show/put/display the/my @interface in NAME > change my language to NAME
make/turn the/my @interface dark/light=X > switch to the X theme
use/@wishes the/a SORT theme/mode > switch to the SORT theme
use/go/@wishes dark/light=X [mode] > switch to the X theme
dark/light=X mode/theme > = | switch to the X theme
show/display/list/@wishes [me/to-see] [only] #=X SORT per/a/on-each page > set the SORT per page to X
the @holdsThings=X @becomesSo called/named/titled Y > change the X name to Y
THING @becomesSo called/named/titled X > rename THING to X
THING @oughtTo DONE Y? > DONE THING Y
FIELD is/are [now] VALUE @remarkLink [please] change/update/fix it/that > change FIELD to VALUE
WHO has/have/got [got] a new/different PLAIN [now] @turnsOutTo NEWS > change the PLAIN of WHO to NEWS
WHO [has/have] changed/updated @its PLAIN @turnsOutTo/to NEWS > change the PLAIN of WHO to NEWS
give THING a new PLAIN @turnsOutTo NEWS > change the PLAIN of THING to NEWS
FIELD is/are/has wrong/incorrect/changed @turnsOutTo NEWS > change FIELD to NEWS
FIELD is/are @outgrown @oughtToRead NEWS > change FIELD to NEWS
RECORD is @misspelt @turnsOutTo NEWS > rename RECORD to NEWS
change/update/set/correct FIELD : NEWS > change FIELD to NEWS
update RECORD with the/a/@its [new] PLAIN [of=_] NAMES > change the PLAIN of RECORD to NAMES
WHO has/have [been] moved/switched/changed to NAMES > move WHO to NAMES
X is no longer a/an SORT > make X not SORT
THING is/are no longer NOUN > make THING not NOUN
X should-not/shouldnt be a/an SORT [any-more] > make X not SORT
remove/revoke/take NOUN rights/privileges/status [away] from X > make X not NOUN
turn/change THING [back] into a/an STATE > mark THING as STATE
we-have/there-are/we-now-have #=X [of] THING [left] in stock [now] > change the stock of THING to X
THING [now/should/will/must] cost(s) AMOUNT [@currency] [now/from-now-on] > change the price of THING to AMOUNT
allow #=X SORT for/in/on THING > change the SORT of THING to X
FIELD @becomesSo empty/blank > clear FIELD
FIELD @becomesSo VALUE > change FIELD to VALUE
THING is/are/has-been/have-been/was [now] STATE [now] > mark THING as STATE
THING @becomesSo STATE > mark THING as STATE
THING is/are [now] due [on/by] WHEN > change the due date of THING to WHEN
make THING due [on/by] X > change the due date of THING to X
postpone/reschedule/delay/push-back THING to/until X > change the due date of THING to X
describe THING as X > change the description of THING to X
call/name this/my/our=X SORT NAME [instead] > rename X SORT to NAME
call/name the NAME NOUN NAME=Y [instead] > rename the NAME NOUN to Y
rename/retitle THING as X > rename THING to X
change/update/set/edit FIELD to/so-it say(s)/read(s) X > change FIELD to X
make/create a copy/duplicate of THING > duplicate THING
turn/switch THING [back] on/off=X > turn X THING
@founds a/an/another [new] SORT called/named X > create a SORT named X
@founds a/an/another [new] SORT titled X > create a SORT titled X
raise/log/report/schedule/plan a/an/another [new] @raised=SORT called/named/titled/with=Y X > create a SORT Y X
create/add/make/start/set-up/@wishes a/an [new] @namedFor=X for [the] ONE > create a X named ONE
@punishes=VERB RECORD for NOUN > VERB RECORD
where can/do i/we see/find [the/my/our] PLAIN > show the PLAIN
[the/my/our=X] PLAIN list/settings/history/page=Y > = | show X PLAIN Y
see/look-at the/my/our=X PLACE > show X PLACE
new SORT called/named X > create a SORT named X
new @madeByName/@thing=X : TITLE > create a X named TITLE
@makesNew/new [a/an] [new] KIND : NAME , X > create a KIND named NAME , X
new/add/create/register [new] MADE NEWNAME > create a MADE NEWNAME
@makesNew/post a/an [new] KIND for/about HEADLINE=TITLE > create a KIND named TITLE
@makesNew a/an [new] KIND for NAME , AMOUNT [@currency] > create a KIND named NAME with amount AMOUNT
@makesNew a/an [new] KIND of AMOUNT [@currency] for NAME > create a KIND named NAME with amount AMOUNT
put/place/file/stick/pop THING on/onto/in/into/under the/my NAME HOLDER > add THING to the NAME HOLDER
put/place THING in/into the PLAIN @filedUnder=X > add THING to the PLAIN X
mark all/everything [items/entries/articles/posts/messages] in/from/under THING as STATE > mark all as STATE in THING
filter/narrow [the/my/these] SORT by/to/for [status/state] [only] STATE > show the STATE SORT
stop emailing/notifying me when/about=X Y > don't email me X Y | don't notify me X Y
stop sending/showing/emailing [me/us] [the] SORT > turn off SORT
do-not/dont/never/no-longer show/display/allow/require/ask/notify=X Y > turn off X Y
take THING off/out-of/from the/our/my @wholeSite > unpublish THING
take THING offline/down > unpublish THING
rename/retitle the NAMES NOUN NAMES=Y > rename the NAMES NOUN to Y
rename/retitle this NOUN NAME > rename this NOUN to NAME
rename/retitle THING QUOTED > rename THING to QUOTED
THING @becomesSo QUALITY > make THING QUALITY
THING is/are PLAIN now > make THING PLAIN
mark RECORD STATE > = | mark RECORD as STATE
@setVerb/hand/move/set/change=VERB X up/down/over to VALUE > VERB X to VALUE
VALUE @isMadeTo the [new] SORT of/for/on RECORD > change the SORT of RECORD to VALUE
VALUE is the new SORT of/for/on RECORD > change the SORT of RECORD to VALUE
OWNER new SORT is VALUE > change OWNER SORT to VALUE
@own=X new PLAIN is NAMES > = | change X PLAIN to NAMES
use/set VALUE as FIELD > change FIELD to VALUE
use VALUE for FIELD > change FIELD to VALUE
use/set NAMES as the PLAIN > = | change the PLAIN to NAMES
make NAME @own=X PLAIN > change X PLAIN to NAME
make NAME the PLAIN > = | change the PLAIN to NAME
make the/@own/@its=X PLAIN NAMES > change X PLAIN to NAMES | =
make the PLAIN of RECORD AMOUNT > change the PLAIN of RECORD to AMOUNT
put/enter VALUE in/into/as the PLAIN of/for/on RECORD > = | change the PLAIN of RECORD to VALUE
drop/cut/up/lift FIELD to AMOUNT > change FIELD to AMOUNT
assign/hand NAMES the RECORD > give NAMES the RECORD | assign the RECORD to NAMES
put NAMES in charge of THING > assign THING to NAMES
NAMES should own/handle/take THING > assign THING to NAMES
replace FIELD with VALUE > change FIELD to VALUE
add/make ONE [as] a/an @listField=X of/on/for/to RECORD > add the X ONE to RECORD
make ONE a member of THING > add ONE to THING
put/place THING on hold > mark THING as on hold
send/transfer/route RECORD to the NAME HOLDER > move RECORD to the NAME HOLDER
call/name/title the/my/our @wholeSite=X VALUE > rename the X to VALUE
let/have ONE handle/take/take-care-of/deal-with THING > assign THING to ONE
take THING off/out-of X > remove THING from X
`;
