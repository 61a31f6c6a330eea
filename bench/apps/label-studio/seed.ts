export const ACCOUNT = { email: 'ann@example.test', password: 'correct-horse-9' };

/** A team that sorts texts. Projects, people and webhooks come in near twins. */
export const SEED = `
from django.core.management import call_command
call_command('migrate', verbosity=0)
from organizations.models import Organization
from projects.models import Project
from rest_framework.test import APIClient
from users.models import User
from webhooks.models import Webhook

def person(first, last):
    email = first.lower() + '@example.test'
    return User.objects.create_user(email, '${ACCOUNT.password}', username=first.lower(),
        first_name=first, last_name=last, allow_newsletters=False)

people = [person(*name.split()) for name in
    ['Ann Adler', 'Marco Bellini', 'Marcus Bell', 'Priya Nair', 'Yusuf Demir']]
team = Organization.create_organization(created_by=people[0], title='Label Studio')
for member in people:
    team.add_user(member)
    member.active_organization = team
    member.save()
client = APIClient()
client.force_authenticate(people[0])

def post(path, data):
    reply = client.post('/api/' + path, data, format='json')
    assert reply.status_code == 201, reply.content
    return reply.json()

def project(title, description, choices, columns, rows):
    options = ''.join('<Choice value="%s"/>' % choice for choice in choices.split())
    config = '<View><Text name="text" value="$text"/><Choices name="label" toName="text">%s</Choices></View>'
    id = post('projects/', dict(title=title, description=description, label_config=config % options))['id']
    def task(label, *values):
        result = dict(from_name='label', to_name='text', type='choices', value=dict(choices=[label]))
        done = [dict(result=[result], completed_by=people[0].id)] if label else []
        return dict(data=dict(zip(columns.split(), values)), annotations=done)
    if rows:
        post('projects/%d/import' % id, [task(*row) for row in rows])

MOODS = 'Positive Negative Neutral'
project('Hotel reviews', 'Guest comments from the booking site', MOODS, 'text city nights', [
    ('Positive', 'Lovely view of the river', 'Porto', 3), ('Negative', 'The lift was broken', 'Leeds', 2),
    ('Positive', 'Great breakfast', 'Porto', 5), (None, 'Noisy street at night', 'Turin', 1),
    (None, 'Friendly staff', 'Ghent', 4), (None, 'The pool was closed', 'Porto', 9),
    (None, 'Cold breakfast', 'Leeds', 6), (None, 'Easy to park', 'Turin', 7)])
project('Hotel reviews 2023', 'Kept for comparison', MOODS, 'text city nights', [
    ('Neutral', 'An ordinary room', 'Ghent', 2), ('Negative', 'No hot water', 'Leeds', 1),
    ('Positive', 'Spotless', 'Turin', 3)])
project('Support tickets', 'Route each message to a team', 'Billing Shipping Returns', 'text customer priority', [
    ('Billing', 'I was charged twice', 'Dev Patel', 'high'), (None, 'My parcel is late', 'Cleo Fox', 'low'),
    (None, 'The shoes are too small', 'Bob Fox', 'medium'), (None, 'Please resend the invoice', 'Ida Berg', 'low'),
    (None, 'The box arrived empty', 'Leo Marsh', 'high')])
project('Support chats', 'Transcripts from the help widget', 'Solved Unsolved', 'text agent', [
    (None, 'Thanks, that worked', 'Kim'), (None, 'It still does not load', 'Raj')])
project('Recipe tags', 'Owned by the food desk', 'Vegan Vegetarian Meat', 'text minutes', [
    (None, 'Lentil soup', 40), (None, 'Cheese omelette', 10), (None, 'Lamb stew', 150), (None, 'Lentil salad', 25)])
project('Sandbox', 'For trying things out', MOODS, 'text', [])
project('Sandbox copy', 'Made by mistake', MOODS, 'text', [])

Project.objects.filter(id=3).update(expert_instruction='Refunds always go to Billing.')
for name, active in [('crm', True), ('crm-staging', True), ('reports', False)]:
    Webhook.objects.create(organization=team, project_id=3, url='http://%s.test/hook' % name, is_active=active)
`;
