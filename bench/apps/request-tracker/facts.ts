import type { Facts } from '../app';
import { run } from '../install';
import { queryFacts, sqlite } from '../sqlite';

const TABLES = `ACL Articles Assets AuthTokens Catalogs Classes Configurations CustomFieldValues
  CustomFields CustomRoles Links ObjectClasses ObjectCustomFields ObjectCustomRoles ObjectScrips
  ScripActions ScripConditions Scrips Templates Topics`.split(/\s+/);

const QUERIES = {
  ...Object.fromEntries(TABLES.map((table) => [table, `SELECT * FROM ${table}`])),
  ticket: `SELECT t.*, q.Name AS QueueName, u.Name AS OwnerName FROM Tickets t
    JOIN Queues q ON q.id = Queue JOIN Users u ON u.id = Owner`,
  queue: 'SELECT * FROM Queues',
  user: 'SELECT Users.*, Name AS id, Disabled FROM Users JOIN Principals USING (id)',
  group: `SELECT Name AS id, Description, Disabled FROM Groups JOIN Principals USING (id)
    WHERE Domain = 'UserDefined'`,
  member: `SELECT iif(Instance, Domain || '/' || Instance || '/', '') || g.Name || '/' ||
    coalesce(u.Name, MemberId) AS id, 1 AS present FROM GroupMembers JOIN Groups g ON g.id = GroupId
    LEFT JOIN Users u ON u.id = MemberId WHERE g.Name NOT IN ('Owner', 'UserEquiv')`,
  custom: `SELECT ObjectId || '/' || CustomField AS id, group_concat(Content) AS value
    FROM ObjectCustomFieldValues WHERE NOT Disabled GROUP BY 1`,
  message: `SELECT ObjectId || '/' || Type AS id, group_concat(coalesce(Filename, Content), '|') AS text
    FROM Transactions t JOIN Attachments ON t.id = TransactionId
    WHERE Type NOT LIKE '%EmailRecord' GROUP BY 1`,
};

/** Times, and numbers that have a name beside them. */
const IGNORED = /\/(?:Created|LastUpdated(?:By)?|Started|Resolved)$|^ticket.*\/(?:Queue|Owner)$/;

/** Preferences, bookmarks, saved searches and dashboards. The rest is kept by looking. */
const ATTRIBUTES = `SELECT ObjectId || '/' || Name || iif(Name IN ('SavedSearch', 'Dashboard'), id, '') AS name,
  Content, ContentType FROM Attributes WHERE Name NOT IN ('RecentlyViewedTickets', 'ContentHistory')
  AND Name NOT LIKE '%CacheNeedsUpdate' AND Name NOT LIKE '%SeenUpTo'`;

/** They are frozen Perl values. Each key of a hash becomes a fact. */
const THAW = `
my ($json, %facts) = JSON->new->canonical->allow_nonref;
for my $row (@{decode_json(<STDIN>)}) {
  my $value = $row->{ContentType} eq 'storable' ? thaw(decode_base64($row->{Content})) : $row->{Content};
  my %parts = ref $value eq 'HASH' ? %$value : (value => $value);
  $facts{"attribute/$row->{name}/$_"} = ref $parts{$_} ? $json->encode($parts{$_}) : $parts{$_} for keys %parts;
}
print encode_json(\\%facts);`;

export async function readFacts(database: string): Promise<Facts> {
  const input = JSON.stringify(await sqlite(database, ATTRIBUTES));
  const thaw = ['perl', '-MJSON', '-MMIME::Base64', '-MStorable=thaw', '-e', THAW];
  const attributes: Facts = JSON.parse(await run(thaw, { input }));
  const facts = Object.entries({ ...(await queryFacts(database, QUERIES)), ...attributes });
  // A saved form turns null into ''.
  return Object.fromEntries(
    facts.filter(([key, value]) => value !== null && value !== '' && !IGNORED.test(key)),
  );
}
