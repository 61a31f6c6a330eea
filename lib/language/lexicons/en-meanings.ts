/**
 * English words that mean the same in web applications, a group to a line. `../sense-index.ts` explains the
 * notation. A word may be in several groups, and that does not join them.
 */

/** What a control does. */
export const ACTIONS = `
delete, remove, erase, destroy, move/send to trash/bin < scrap, trash, bin, revoke, ditch, junk, chuck [out/away], toss [out], nuke, zap, axe, get rid of, throw away/out, do away with, tear down, take out
discard, abandon < scrap, ditch, throw away
clear, clear out < wipe, blank, empty
add, new, create, add/create new < make new, set up, insert, register new
edit, modify, change, amend < alter, revise, adjust, correct, tweak
update
rename, change/edit name/title < retitle
save, save changes/settings/preferences < keep changes
submit < hand/turn/send in, send off
send < dispatch, send off/out, fire off
resend, send again
cancel < call off, abort, never mind, back out
close, dismiss < shut
reopen, open again
confirm
ok, okay
apply < redeem
approve < sign off on, authorise, authorize, green light
accept, agree < say yes, approve
reject, decline, deny, refuse < turn down, say no
publish < go/make/put live, put online
unpublish < take offline/down
preview
duplicate, clone, make/create copy < copy, replicate
copy, copy to clipboard
paste
move, move to < relocate
undo < take back
redo
restore, recover, undelete < bring/put/get back, reinstate
revert, roll back
reset
refresh, reload
retry, try again, re-run, run again
run, execute
start, begin, launch < kick off, boot, fire up
stop, halt < shut down, power off
shut down, power off
restart, reboot
pause, put on hold < suspend
resume, unpause < carry on
continue, proceed < carry/go on, go ahead
finish, complete, mark [as] done/complete/completed/finished < wrap up
enable, activate, turn/switch on < reactivate, re-enable, resume, unpause
disable, deactivate, turn/switch off < suspend, pause
suspend < deactivate
ban, block < bar
unban, unblock
lock
unlock
show, display, view < reveal, see
hide < conceal
expand, unfold
collapse, fold
search, find < look up/for
filter < narrow down
sort, sort/order by < arrange [by]
download, save to disk/computer/device
upload
attach < enclose
export
import
print < print out
share
invite, send invitation/invite
join < become member
leave < quit
subscribe
watch, follow < subscribe, keep eye on
unsubscribe, unfollow, unwatch, stop following/watching
mute, silence
unmute
snooze, remind me later < postpone, put off
star, favourite, favorite, add to favourites/favorites/starred, mark as favourite/favorite < bookmark
unstar, unfavourite, unfavorite, remove star, remove from favourites/favorites/starred
pin, stick < make sticky
unpin, unstick
archive < file/put away, shelve
unarchive
reply, respond, answer < write back
reply all, reply to all < reply/respond to everyone/everybody, answer all/everyone/everybody
forward < pass on/along
compose, new message/email/mail, write message/email/mail
report spam/junk, mark/flag/report as spam/junk
mark [as] read, flag as read
mark [as] unread, flag as unread
assign < allocate, delegate, hand over
merge, combine
split, divide
compare, diff
compress, zip
unzip, decompress, extract
back up, create/make/take backup
schedule
reschedule
install
uninstall
connect
disconnect, unlink
verify, validate
sign in, log in/on
sign out, log out/off
sign up, register, create account < self registration, registration
buy, purchase
pay, make payment
refund, reimburse < pay back, give money back
check out, proceed/go/continue to checkout
add to cart/basket/bag < put in cart/basket/bag
select all, check/tick all < select/check/tick everything
select none, deselect/unselect/uncheck all, clear selection
allow, permit < let
next, next page/step
previous, prev, previous page/step
back, go back
zoom in < magnify
zoom out
rotate right/clockwise < turn right/clockwise
rotate left/anticlockwise/counterclockwise < turn left/anticlockwise/counterclockwise
`;

/** What fields, settings and sections are called. */
export const NAMES = `
assignee, assigned to, assign to, responsible, person responsible/in-charge < hand [over] to, handed to, give to, delegate to, allocate to, allocated to, handler, owner
owner, owned by < person responsible/in-charge
author, created/written/posted by, creator < writer
reporter, reported/opened/raised by, requester, submitter
watcher, follower, subscriber
reviewer, reviewed by
due date, deadline, due, due by/on, date due, target date
start date, starts, starts on/at, start/starting time, starting/begin date, begins
end date, ends, ends on/at, end/finish time, finish/ending date
expiry, expiration, expires, expires on/at, expiry/expiration date, valid until/through
created, created on/at, creation date, date created/added
updated, modified, last updated/modified/changed/edited, date modified
estimate, estimated time/hours/effort, time estimate
spent time, time spent/logged, logged time, hours worked
progress, percent done/complete
duration < how long
priority, urgency, importance
status, state
category < kind
type < kind
tag, label < keyword
milestone, target version
title, subject, headline
name < title
description, details < summary
note, notes, remark, memo < comment
comment, remark < note
message, message body/text, body
content, contents, body < text
reason < why
attachment, attached file
first name, given name, forename, christian name
last name, surname, family name
full name, real name
display name, screen name, nickname < alias
username, login name, user id, account name < handle
password, passphrase
current password, old/existing/present password
confirm password, confirm/repeat/retype/re-enter/verify [new] password, password confirmation/again
email, email address < mail
phone, telephone, tel, phone/telephone/contact number
mobile, cell, mobile/cell phone/number, mobile/cell phone number
website, homepage, web page/address < site
link, url < web address
bio, biography, about me/you/yourself
avatar, profile picture/photo/image/pic
birthday, date of birth, birth date, dob < born
gender, sex
company, organisation, organization, org, company/organisation/organization name < employer, firm, business, workplace
job title, position, occupation < job, profession
department, dept
address
street, street address
city, town
region, province, state/county or province/region
postcode, postal/zip code, zip
country < nation
location, place, venue < where
destination, going/travelling/traveling/flying to
origin, leaving/departing/flying from
language, interface/display/ui language < locale
time zone
date < day
time
price, unit price < cost
amount, sum < how much
total
quantity, qty < how many
currency
discount, rebate
coupon, voucher, promo/promotion/promotional/discount/coupon/voucher code
tax, vat
fee, charge
invoice, bill
billing < payments
salary, wage
probability, likelihood, chance
payer, paid by, who paid
payee, beneficiary < recipient
recipient, to, addressee, send to
sender, from
cc, carbon copy < copy to
bcc, blind [carbon] copy
signature
frequency, how often, interval
repeat, recurrence, repeats, recurring, repetition
reminder
guest, attendee, participant, invitee
passenger, traveller, traveler
customer, client
supplier, vendor
employee, staff, personnel, staff member
user, people, person < colleague, teammate
member < teammate, team member, person, colleague, participant
collaborator
group
team
role
permission, privilege, access right/level, rights
visibility, visible to, who can see/view < privacy
administrator, admin
administration, admin, admin area/panel/console
settings, preferences, prefs, configuration, config, options
profile
account
security
privacy
appearance, look and feel, theme < looks
theme, skin, colour/color scheme
colour, color
font size, text size
font, typeface
notification, alert
sound, audio
newsletter, mailing list
two-factor authentication, two-factor, 2fa, mfa, two-step verification/authentication, multi-factor authentication, two-factor auth
api key/token, access token, personal access token
integration, connected app/application/service
plugin, extension, add-on
auto reply, automatic reply, auto responder, out of office [reply/message], vacation [reply/responder/message], away message
spell check, spell checker/checking, check spelling
autosave, save automatically, automatically save
word wrap, line/text wrap/wrapping, wrap [long] lines/text
page size, items/rows/results/entries/records/messages per page, per page
keyboard shortcut, shortcut, hotkey, key binding
telemetry, usage data/statistics
do not disturb, quiet hours/mode, dnd
home, home/start/front/main page
dashboard
overview, summary
activity, activity feed/stream
history, revisions, version/revision/change/page history, old revisions, previous/earlier/old versions
audit log/trail
log
statistics, stats, analytics, metrics, insights
report
help, help centre/center
documentation, docs, manual, user guide
faq, frequently asked questions
terms, terms and conditions, terms of service/use, tos
news, announcements
forum, discussion, message/discussion board
conversation, thread
calendar < diary
event < appointment
issue, ticket < bug, bug report
task, to-do < chore
card < task, to-do
bookmark < link, saved link
memo, note
feed < subscription
expense < cost, spending, purchase
transaction < expense, payment
monitor, health check
pipeline, workflow
webhook, hook
collection < folder, album
notebook < folder
board < kanban board
article, entry, post, story
project
repository, repo
pull request, merge request < pr
folder, directory
file
document, doc
page
image, picture, photo, pic, photograph
video, movie, clip
contacts, address book
inbox < incoming mail/messages
sent, sent items/mail/messages
draft
spam, junk, junk/spam mail/email/folder
trash, bin, recycle bin, deleted items/messages/files, wastebasket, rubbish
favourites, favorites, starred, bookmarks
cart, basket, shopping cart/basket/bag
orders, order/purchase history < purchases
product < goods
inventory, stock
shipping, delivery, postage
subscription, membership
booking, reservation
time off, annual leave, paid time off, pto < holiday, vacation
vacancy, job opening, open position, careers
template
version
changes < edits, modifications
more, more options/actions
`;

/** What options are called. */
export const VALUES = `
immediately, instantly, instant, immediate, real-time < right/straight away, at once, as it-happens/they-happen, asap
hourly, every/each hour, once [per/every] hour
daily, every/each day, once [per/every] day, once daily
weekly, every/each week, once [per/every] week, once weekly
fortnightly, every two/2 weeks, every other/second week, every fortnight
monthly, every/each month, once [per/every] month
quarterly, every/each quarter, every three/3 months, once [per] quarter
yearly, annually, annual, every/each year, once [per/every] year
weekdays, every weekday, monday to friday, working days
no repeat, does/do not repeat, doesnt/dont repeat, one-time/one-off < [just/only] once
never < not at all
always < all time, every time
none, not set < nothing, nobody, no one
unassigned < nobody, no one
all < everything
yes
no
enabled, on
disabled, off
automatic, auto, automatically
manual, manually < by hand
default
custom
other < something else
lowest, very low
low, minor
normal, medium < average, moderate
high, major < important
urgent, critical
highest, very high < top
small < little
large, big
standard, regular < normal, ordinary
express, expedited < fast, quick, rush
pickup, collection, collect/pick-up in store, store pickup, click and collect
open, opened
closed
to do, not started
in progress, ongoing, underway, doing < started, being worked on, wip
done, completed, complete, finished
resolved, solved, fixed
pending, waiting, awaiting
on hold, paused
blocked < stuck
cancelled, canceled < called off
approved, accepted
rejected, declined, denied, refused < turned down
active
inactive, deactivated
archived
published, live
overdue, past due < late
paid
unpaid, outstanding, not paid
read only, view only, viewer, can view/read, reader
editor, can edit/write, read and write
public, share/shared with everyone, publicly visible < everyone, everybody, anyone, anybody, visible to all/everyone
everyone, everybody, anyone, anybody
private, only me/you < just me
newest, latest, most recent, newest/latest to oldest
oldest, earliest, oldest to newest
ascending, asc, increasing < smallest/lowest first, a to z
descending, desc, decreasing < largest/biggest/highest first, z to a
alphabetical, alphabetically, [name] a-z, [name] a to z
cheapest, lowest price, price low/lowest to high/highest, price ascending < least expensive
most expensive, highest price, price high/highest to low/lowest, price descending < dearest, priciest
relevance, best match, most relevant
popularity, most popular
top rated, highest/best rated
dark < night
light
compact, dense, condensed
grid, tiles
plain text, text only
maximum, max
minimum, min
permanently, forever < for good
above
below, under, underneath, beneath
male, man
female, woman
`;

/** A label may add these to what was said: "Daily digest" is "once a day". */
export const CARRIERS = `digest | summary | email | mode | theme | view | layout | priority | first
  delivery | shipping | plan | billing | access | field | setting | list | page`;

/** These say nothing by themselves. */
export const GRAMMAR = 'of | please';

/** What an icon's picture stands for, where it is all the name that a control has. */
export const ICONS = `delete=trash/bin/trash-can/wastebasket/del | edit=pencil/pen | add=plus
  settings=gear/cog | search=magnifier/magnifying-glass | print=printer | attach=paperclip
  save=floppy | notification=bell`;
