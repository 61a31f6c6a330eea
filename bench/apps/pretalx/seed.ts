export const ACCOUNT = { email: 'ann@example.test', password: 'correct-horse-9' };

/** Two conferences, of which one has a programme. Records come in near twins. */
export const SEED = `
from datetime import date, datetime, timezone
from django_scopes import scopes_disabled
from pretalx.common.models.settings import GlobalSettings
from pretalx.event.models import Event, Organiser, Team
from pretalx.person.models import SpeakerProfile, User
from pretalx.submission.models import Submission

GlobalSettings().settings.update_check_enabled = False
GlobalSettings().settings.update_check_ack = True

def person(name, password=None):
    first = name.split()[0].lower()
    return User.objects.create_user(
        name=name, email=first + '@example.test', password=password, code=first.upper())

with scopes_disabled():
    ann = person('Ann Adler', '${ACCOUNT.password}')
    club = Organiser.objects.create(name='Harbour Tech Club', slug='club')
    rights = dict.fromkeys(['can_create_events', 'can_change_teams', 'can_change_organiser_settings',
        'can_change_event_settings', 'can_change_submissions'], True)
    Team.objects.create(organiser=club, name='Organisers', all_events=True, **rights).members.add(
        ann, person('Bruno Keller'))
    Team.objects.create(organiser=club, name='Reviewers', all_events=True, is_reviewer=True).members.add(
        person('Carla Mendes'), person('Carl Menzel'), person('Dina Farouk'))
    event, _ = [Event.objects.create(organiser=club, name=name, slug=slug, is_public=True,
        email=slug + '@example.test', timezone='UTC', locale='en', locale_array='en',
        date_from=date(2040, month, 14), date_to=date(2040, month, 15))
        for name, slug, month in [('Harbour Dev Days', 'dev', 6), ('Harbour Data Days', 'data', 10)]]
    event.feature_flags['use_tracks'] = True
    event.save()
    event.cfp.headline = 'Speak at the harbour'
    event.cfp.text = 'We welcome new speakers. Travel is refunded up to 350 euros. Slides are due a week before.'
    event.cfp.deadline = datetime(2040, 3, 31, 18, tzinfo=timezone.utc)
    event.cfp.save()

    types = {'Talk': event.cfp.default_type}
    for name, minutes in [('Workshop', 90), ('Long workshop', 180), ('Lightning talk', 5)]:
        types[name] = event.submission_types.create(name=name, default_duration=minutes)
    tracks = {name: event.tracks.create(name=name, color='#336699', position=at)
        for at, name in enumerate(['Web', 'Security', 'Community', 'Hardware', 'Hardware hacking'])}
    for at, (name, seats) in enumerate([('Main Hall', 420), ('Studio A', 60), ('Studio B', 45), ('Boathouse', 110)]):
        event.rooms.create(name=name, capacity=seats, position=at)
    for name in ['beginner', 'sponsored', 'sponsored-2039']:
        event.tags.create(tag=name, color='#996633')

    speakers = {}
    for name, biography in [
        ('Maria Lopez', 'Maria runs the platform team at Tidewater Bank.'),
        ('Mario Lopes', 'Mario repairs radios.'), ('Jonas Weber', 'Jonas teaches at a night school.'),
        ('Priya Raman', 'Priya audits payment systems.'), ('Tom Okafor', 'Tom maintains a charting library.'),
        ('Elin Berg', 'Elin started three meetups.'), ('Kenji Sato', 'Kenji builds weather stations.')]:
        user = speakers[name.split()[0]] = person(name)
        SpeakerProfile.objects.create(user=user, event=event, biography=biography)

    for at, (title, speaker, kind, track, state, abstract) in enumerate([
        ('Caching without tears', 'Maria', 'Talk', 'Web', 'confirmed', 'How we cut page loads from 4 seconds to 600 milliseconds.'),
        ('Caching at the edge', 'Tom', 'Talk', 'Web', 'submitted', 'What belongs near the visitor.'),
        ('Passkeys in practice', 'Priya', 'Talk', 'Security', 'accepted', 'A year without passwords.'),
        ('Threat modelling for teams', 'Priya', 'Workshop', 'Security', 'submitted', 'Bring a diagram of your system.'),
        ('Soldering for beginners', 'Mario', 'Workshop', 'Hardware', 'confirmed', 'We build a blinking badge. The kit costs 12 euros. There are 20 irons.'),
        ('Running a meetup', 'Elin', 'Talk', 'Community', 'submitted', 'Rooms, sponsors and pizza.'),
        ('Running a conference', 'Elin', 'Talk', 'Community', 'rejected', 'The same, with more pizza.'),
        ('Accessible charts', 'Tom', 'Talk', 'Web', 'accepted', 'Colour is not enough.'),
        ('A weather station on the roof', 'Kenji', 'Lightning talk', 'Hardware', 'submitted', 'Gulls are the hard part.'),
        ('Teaching adults to code', 'Jonas', 'Talk', 'Community', 'submitted', 'Lessons from ten evening classes.'),
        ('Forms that forgive', 'Maria', 'Talk', 'Web', 'submitted', 'Never lose what was typed.'),
        ('Secrets in build logs', 'Priya', 'Lightning talk', 'Security', 'confirmed', 'Five minutes of horror.')], 1):
        talk = Submission.objects.create(event=event, code=f'TALK{at:02}', title=title, state=state,
            abstract=abstract, submission_type=types[kind], track=tracks[track], content_locale='en')
        talk.speakers.add(speakers[speaker])
        talk.update_talk_slots()
`;
