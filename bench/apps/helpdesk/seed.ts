export const ACCOUNT = { name: 'ann', password: 'correct-horse-9' };

/** The service desk of an office. Records come in near twins. It runs inside the site. */
export const SEED = `
from datetime import datetime, timedelta, timezone
from django.core.management import call_command
call_command('migrate', verbosity=0)
from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from helpdesk.models import FollowUp, IgnoreEmail, KBCategory, KBItem, Queue, Ticket, TicketCC

Site.objects.update(name='Service desk', domain='desk.test')
users = {}
for name in ['Ann Adler', 'Marta Silva', 'Martin Silber', 'Omar Aziz']:
    first, last = name.split()
    login = first.lower()
    users[login] = User.objects.create_user(login, f'{login}@example.com', '${ACCOUNT.password}',
        first_name=first, last_name=last, is_staff=True, is_superuser=login == '${ACCOUNT.name}')
queues = {slug: Queue.objects.create(title=title, slug=slug, email_address=f'{slug}@desk.test', allow_public_submission=True,
    enable_notifications_on_email_events=True)
    for slug, title in [('it', 'IT Support'), ('fac', 'Facilities'), ('pay', 'Payroll')]}

tickets = {}
for at, (title, queue, sender, owner, status, priority, text) in enumerate([
    ('Projector flickers in Room 2', 'it', 'helen.marsh', 'ann', 1, 3, 'It starts after about ten minutes. The asset tag is AV-4471.'),
    ('Projector remote missing in Room 5', 'fac', 'helena.march', 'omar', 1, 4, 'It was last seen at the sales meeting.'),
    ('VPN drops every hour', 'it', 'luca.conti', 'martin', 1, 2, 'It happens at home, on the wired network too.'),
    ('VPN access for contractor', 'it', 'lucia.conte', None, 1, 3, 'Ivan Reyes starts on Monday and needs the design share.'),
    ('Kitchen tap leaking', 'fac', 'grace.obi', 'ann', 1, 3, 'The cold tap drips into the cupboard below.'),
    ('Kitchen fridge too warm', 'fac', 'peter.novak', None, 1, 3, 'The milk goes off within a day.'),
    ('March payslip missing', 'pay', 'petra.novak', 'marta', 1, 3, 'Nothing came by post or by mail.'),
    ('March overtime not paid', 'pay', 'luca.conti', 'marta', 1, 1, 'I worked 14 extra hours during the stocktake.'),
    ('Laptop battery swollen', 'it', 'sofia.lind', 'ann', 3, 2, 'The case no longer closes.'),
    ('Laptop charger lost', 'it', 'tom.okafor', 'omar', 4, 4, 'I left it on a train.'),
    ('Cheap toner offer', 'it', 'deals', None, 1, 5, 'Buy two cartridges and get one more.'),
    ('Toner order for reception', 'fac', 'nina.petrov', 'omar', 1, 3, 'We are down to the last cartridge.'),
    ('Parking barrier stuck', 'fac', 'nino.petri', 'martin', 1, 2, 'It stays open all night.'),
    ('Parking permit renewal', 'fac', 'rita.moss', 'ann', 1, 4, 'Mine runs out at the end of the month.'),
]):
    tickets[at + 1] = ticket = Ticket.objects.create(title=title, queue=queues[queue], submitter_email=f'{sender}@example.com',
        assigned_to=users.get(owner), status=status, priority=priority, description=text, on_hold=at == 11)
    ticket.created = datetime(2025, 4, 1, 9, tzinfo=timezone.utc) + timedelta(days=at)
    FollowUp.objects.create(ticket=ticket, title='Ticket Opened', date=ticket.created, public=True, comment=text)
for at, user, text in [
    (5, 'omar', 'The plumber from Doyle and Sons comes on Thursday morning.'),
    (13, 'martin', 'A new motor was quoted at 640 euros.'),
    (9, 'ann', 'The battery was replaced under warranty.'),
]:
    FollowUp.objects.create(ticket=tickets[at], title='Comment', user=users[user], comment=text, public=True,
        date=datetime(2025, 4, 16, 11, tzinfo=timezone.utc))
Ticket.objects.filter(id=9).update(resolution='The battery was replaced under warranty.')
for email in ['ben.hale@example.com', 'ben.hall@example.com']:
    TicketCC.objects.create(ticket=tickets[3], email=email, can_view=True)
for name, email in [('Lottery spam', 'prizes@example.net'), ('Supplier newsletter', 'news@supplier.example'), ('Supplier invoices', 'billing@supplier.example')]:
    IgnoreEmail.objects.create(name=name, email_address=email)

for slug, title, about, items in [
    ('network', 'Network', 'Wi-Fi and working from home', [
        ('Guest Wi-Fi', 'Which network do visitors use?', 'Visitors join the network Lobby-Guest. A voucher lasts 8 hours.'),
        ('Staff Wi-Fi', 'Which network do employees use?', 'Employees join Office-Secure with their own account.')]),
    ('building', 'Building', 'Doors, desks and parking', [
        ('Lost badge', 'What if I lose my badge?', 'Tell reception at once. A replacement costs 15 euros.'),
        ('Visitor parking', 'Where do visitors park?', 'In the bays behind the bicycle shed.')]),
]:
    category = KBCategory.objects.create(name=title, title=title, slug=slug, description=about)
    for name, question, answer in items:
        KBItem.objects.create(category=category, title=name, question=question, answer=answer)
`;
