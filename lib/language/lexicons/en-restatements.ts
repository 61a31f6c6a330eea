/**
 * The ways in which people say a result, each with the command that means it, parted by `>`. The first
 * that fits a whole sentence is taken. Besides the notation of `../lexicon.ts`:
 *
 *     X, Y     any words; Y? may take none      a=X    the words of a, as X
 *     THING    begins with an article or name   FIELD  a thing's or the user's own
 *     NAME     begins as a name does            SORT   one or two plain words
 *     NOUN     one word in lower case           HOLDER a noun that is no part of a page
 *     STATE    such as "resolved"               DONE   a participle, which the command has as its verb
 *     VERB     one that is done to a record     VALUE  no mere description, as "shorter" is
 */
export const RESTATEMENTS = `
@doneWith THING [any-more] [now] @leadsTo VERB it/them Y? > VERB THING Y
THING is/are/has-been [now] @stateWord/@spent @leadsTo VERB it/them Y? > VERB THING Y
@wishes a/an/another [new] SORT called/named/titled X > create a SORT named X
@wishes THING [to-be] called/named/titled X > rename THING to X
@wishes FIELD to say/read X > change FIELD to X
@wishes FIELD to be VALUE > change FIELD to VALUE
@wishes THING [to-be] DONE Y? > DONE THING Y
@wishes THING gone > delete THING
@wishes THING to be STATE > mark THING as STATE
@wishes/use/show/put/display the/my @interface in NAME > change my language to NAME
make/turn the/my @interface dark/light=X > switch to the X theme
use the/a SORT theme/mode > switch to the SORT theme
use/go dark/light=X [mode] > switch to the X theme
show/display/list [me] #=X SORT per/a/on-each page > set the SORT per page to X
THING @becomesSo called/named/titled X > rename THING to X
THING @oughtTo DONE Y? > DONE THING Y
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
rename THING as X > rename THING to X
change/update/set/edit FIELD to/so-it say(s)/read(s) X > change FIELD to X
make/create a copy/duplicate of THING > duplicate THING
turn/switch THING on/off=X > turn X THING
set-up/register/build/define/make-me/create-me a/an [new] SORT called/named/titled X > create a SORT named X
create/add/make/start/set-up a/an [new] @filedUnder/tag/label=X for NAME > create a X named NAME
new SORT called/named X > create a SORT named X
put/place/file THING on/onto/in/into/under the/my NAME HOLDER > add THING to the NAME HOLDER
mark all/everything [items/entries/articles/posts/messages] in/from/under THING as STATE > mark all as STATE in THING
filter/narrow [the/my/these] SORT by/to/for [status/state] [only] STATE > show the STATE SORT
stop sending/showing/emailing [me/us] SORT > turn off SORT
take THING off/out-of X > remove THING from X
`;
