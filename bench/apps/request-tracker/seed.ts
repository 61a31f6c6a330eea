export const ACCOUNT = { name: 'ann', password: 'correct-horse-9' };

/** A small firm's help desk. Records come in near twins. */
export const SEED = `
use RT -init;
sub make {
  my ($class, $by, %fields) = @_;
  my $record = "RT::$class"->new($by);
  my ($made, @why) = $class eq 'Group' ? $record->CreateUserDefinedGroup(%fields) : $record->Create(%fields);
  die "$class: @why" unless $made;
  return $record;
}
my $system = RT->SystemUser;
my (%user, %queue);
for (['Ann Adler', 1, Password => '${ACCOUNT.password}', City => 'Bristol'],
  ['Bruno Keller', 1, WorkPhone => '555 0142', City => 'Basel'],
  ['Carla Mendes', 1, WorkPhone => '555 0157', City => 'Porto'],
  ['Carl Menzel', 1, WorkPhone => '555 0163', City => 'Leipzig'], ['Dina Farouk', 1],
  ['Helen Marsh', 0, Organization => 'Marsh Bakery'], ['Helena March', 0, Organization => 'March Legal'],
  ['Omar Aziz', 0, Organization => 'Tidewater Freight']) {
  my ($real, $staff, %more) = @$_;
  my $name = lc((split ' ', $real)[0]);
  my $user = $user{$name} = make(User => $system, Name => $name, RealName => $real,
    EmailAddress => "$name\\@example.test", Privileged => $staff, %more);
  $user->PrincipalObj->GrantRight(Right => $_, Object => RT->System)
    for $name eq 'ann' ? 'SuperUser' : $staff ? qw(OwnTicket ShowTicket SeeQueue) : ();
}
$user{ann}->GenerateAuthToken;
my $ann = RT::CurrentUser->new($user{ann});

for (['Helpdesk', 'First line', qw(ann bruno carla)], ['Helpdesk weekend', 'Saturday cover', qw(carl carla)],
  ['Accounts', 'Invoices and payroll', 'dina']) {
  my ($name, $about, @members) = @$_;
  my $group = make(Group => $system, Name => $name, Description => $about);
  $group->AddMember($user{$_}->id) for @members;
}
$queue{$_->[0]} = make(Queue => $system, Name => $_->[0], Description => $_->[1], CorrespondAddress => $_->[2])
  for ['IT Support', 'Computers and accounts', 'it@example.test'], ['IT Projects', 'Planned work', 'projects@example.test'],
    ['Facilities', 'The building', 'building@example.test'], ['Billing', 'Invoices and refunds', 'money@example.test'];
my $site = make(CustomField => $system, Name => 'Site', Type => 'Select', MaxValues => 1,
  RenderType => 'Dropdown', LookupType => RT::Ticket->CustomFieldLookupType);
$site->AddValue(Name => $_) for 'Head office', 'North depot', 'South depot';
$site->AddToObject(RT::Queue->new($system));

for (['Printer jams on floor 2', 'IT Support', 'open', 'bruno', 'helen', 50, 'Head office', 'It jams on every tenth page. The display shows error E-417.'],
  ['Printer jams on floor 3', 'IT Support', 'new', '', 'helena', 0, 'Head office', 'Only with thick paper.'],
  ['VPN drops every hour', 'IT Support', 'open', 'ann', 'omar', 100, 'North depot', 'It began after the update to version 7.2.'],
  ['VPN access for a contractor', 'IT Support', 'new', '', 'omar', 0, 'South depot', 'She starts on Monday and stays for six weeks.'],
  ['Laptop will not charge', 'IT Support', 'stalled', 'carla', 'helen', 50, 'Head office', 'I have tried two chargers.'],
  ['Move the mail server', 'IT Projects', 'open', 'ann', 'bruno', 50, 'Head office', 'The old machine is out of warranty.'],
  ['Replace the depot wifi', 'IT Projects', 'new', 'carl', 'bruno', 0, 'North depot', 'We need 14 access points. The quote is 2600 euros.', '2040-05-18 12:00:00'],
  ['Leaking tap in the kitchen', 'Facilities', 'new', '', 'dina', 0, 'Head office', 'It drips all night.'],
  ['Broken gate at the car park', 'Facilities', 'open', 'carl', 'omar', 50, 'South depot', 'It stays half open.'],
  ['Invoice 2041 charged twice', 'Billing', 'open', 'dina', 'helen', 50, '', 'Please refund the second payment.'],
  ['Invoice 2014 is missing', 'Billing', 'new', '', 'helena', 0, '', 'Could you send it again?'],
  ['You have won a cruise', 'Billing', 'new', '', 'omar', 0, '', 'Claim your prize today.'],
  ['Password reset for the shop', 'IT Support', 'resolved', 'carla', 'helena', 0, '', 'I am locked out.']) {
  my ($subject, $queue, $status, $owner, $from, $priority, $place, $text, $due) = @$_;
  my $ticket = make(Ticket => $ann, Subject => $subject, Queue => $queue{$queue}->id,
    Owner => $owner || 'Nobody', Requestor => $user{$from}->id, Priority => $priority, Due => $due,
    'CustomField-' . $site->id => $place, MIMEObj => MIME::Entity->build(Type => 'text/plain', Data => $text));
  $ticket->SetStatus($status);
}
`;
