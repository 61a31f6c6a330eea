export const ACCOUNT = { name: 'ann', password: 'correct-horse-9' };

/** The mailing lists of a community centre. Records come in near twins. It runs inside the site. */
export const SEED = `
from django.core.management import call_command
call_command('migrate', verbosity=0)
from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from django_mailman3.lib.mailman import get_mailman_client, get_mailman_user
from django_mailman3.models import MailDomain

Site.objects.update(name='Riverside Centre', domain='riverside.test')
ann = User.objects.create_superuser('${ACCOUNT.name}', 'ann@example.com', '${ACCOUNT.password}', first_name='Ann', last_name='Adler')
EmailAddress.objects.create(user=ann, email=ann.email, verified=True, primary=True)
get_mailman_user(ann).addresses[0].verify()
client = get_mailman_client()
domains = {}
for host, about in [('riverside.test', 'Clubs and groups'), ('staff.riverside.test', 'Employees only'), ('oldhall.test', 'Former building')]:
    domains[host] = client.create_domain(host, description=about)
    MailDomain.objects.create(site_id=1, mail_domain=host)

address = lambda name: name.lower().replace(' ', '.') + '@example.com'
lists = {}
for name, host, about, size, members in [
    ('choir', 'riverside.test', 'Rehearsals and concerts', 120, 'Helen Marsh,Helena March,Omar Aziz,Luca Conti,Lucia Conte,Grace Obi,Sofia Lind'),
    ('choir-committee', 'riverside.test', 'Planning for the choir', 40, 'Helen Marsh,Grace Obi'),
    ('garden', 'riverside.test', 'Allotments and seed swaps', 250, 'Omar Aziz,Peter Novak,Petra Novak,Sofia Lind'),
    ('chess', 'riverside.test', 'Thursday games in the library', 40, 'Luca Conti,Ivan Reyes,Peter Novak'),
    ('newsletter', 'riverside.test', 'Monthly news of the centre', 500, 'Helen Marsh,Omar Aziz,Ivan Reyes,Petra Novak,Grace Obi'),
    ('fair-2019', 'riverside.test', 'Summer fair, finished', 40, ''),
    ('fair-2025', 'riverside.test', 'Summer fair stallholders', 40, 'Lucia Conte'),
    ('rota', 'staff.riverside.test', 'Shifts at the front desk', 40, 'Nina Petrov'),
]:
    lists[name] = mlist = domains[host].create_list(name)
    mlist.settings.update({'description': about, 'max_message_size': size})
    mlist.settings.save()
    for member in filter(None, members.split(',')):
        mlist.subscribe(address(member), member, pre_verified=True, pre_confirmed=True, pre_approved=True)
for name, owner, moderator in [('choir', 'Nina Petrov', 'Grace Obi'), ('garden', 'Nino Petri', 'Petra Novak'), ('chess', 'Ivan Reyes', 'Luca Conti')]:
    lists[name].add_owner(address(owner), display_name=owner)
    lists[name].add_moderator(address(moderator), display_name=moderator)
lists['choir'].settings['info'] = 'We rehearse on Tuesdays at 19:30 in the Orchard Room. The yearly fee is 45 euros.'
lists['choir'].settings.save()
lists['garden'].settings.update({'subscription_policy': 'moderate', 'subject_prefix': '[Plots] '})
lists['garden'].settings.save()
for name in ['Tom Okafor', 'Tomas Okada']:
    lists['garden'].subscribe(address(name), name, pre_verified=True, pre_confirmed=True)
for banned in ['offers@example.net', 'mark.dunn@example.net']:
    lists['chess'].bans.add(banned)
client.bans.add('lottery@example.net')

def hold():
    from mailman.app.moderator import hold_message
    from mailman.interfaces.listmanager import IListManager
    from mailman.testing.helpers import specialized_message_from_string as message
    from zope.component import getUtility
    choir = getUtility(IListManager).get('choir@riverside.test')
    for at, (sender, subject, text) in enumerate([
        ('deals@example.net', 'Cheap watches', 'Buy two and get one more.'),
        ('rita.moss@example.org', 'Piano for sale', 'An upright, 300 euros, to be collected.'),
        ('ben.hale@example.org', 'Piano tuner wanted', 'Can anybody recommend one?'),
    ]):
        head = f'From: {sender}\\nTo: choir@riverside.test\\nSubject: {subject}\\nMessage-ID: <{at}@example.org>'
        hold_message(choir, message(f'{head}\\n\\n{text}\\n'), {}, 'The message is not from a list member')
    config.db.commit()
core.submit(hold).result()
`;
