/** No mail is sent by default. The logo is Trac's own, since the default one is a missing file. */
export const SETTINGS = `
[header_logo]
src = common/trac_banner.png
alt = Harbour Kiosk

[trac]
default_timezone = UTC
`;

const at = (day: string) => `strftime('%s', '${day} 12:00') * 1000000`;

/** Tickets, people, milestones, components and pages come in near twins. */
export const SEED = `
INSERT INTO permission VALUES ('ann', 'TRAC_ADMIN');
INSERT INTO session VALUES ('ann', 1, 0), ('rlund', 1, 0), ('rlundin', 1, 0), ('mira', 1, 0);
INSERT INTO session_attribute VALUES
  ('ann', 1, 'name', 'Ann Adler'), ('ann', 1, 'email', 'ann@example.test');

DELETE FROM component;
INSERT INTO component VALUES
  ('printer', 'rlund', ''), ('printer-driver', 'rlundin', ''), ('payments', 'mira', ''),
  ('payments-legacy', 'mira', ''), ('touchscreen', 'ann', '');

DELETE FROM version;
INSERT INTO version VALUES ('2.0', 0, ''), ('2.1', 0, ''), ('2.1.1', 0, '');

DELETE FROM milestone;
INSERT INTO milestone VALUES
  ('Pier pilot', ${at('2040-03-15')}, 0, 'Two kiosks on the north pier.'),
  ('Pier pilot 2', ${at('2040-06-20')}, 0, 'Six more kiosks.'),
  ('Winter freeze', ${at('2040-11-01')}, 0, 'No releases.'),
  ('Winter freeze prep', ${at('2040-10-01')}, 0, 'The last releases.');

INSERT INTO ticket (summary, type, component, priority, owner, milestone, status, description) VALUES
  ('Receipt printer jams', 'defect', 'printer', 'major', 'rlund', 'Pier pilot', 'assigned',
   'After about forty receipts.'),
  ('Receipt printer jams in the cold', 'defect', 'printer-driver', 'minor', 'rlundin',
   'Pier pilot 2', 'assigned', 'Only below five degrees.'),
  ('Card reader times out', 'defect', 'payments', 'critical', 'mira', 'Pier pilot', 'accepted',
   'It waits for a minute.'),
  ('Card reader beeps twice', 'defect', 'payments', 'trivial', 'rlund', 'Pier pilot', 'new',
   'Once would do.'),
  ('Add a Danish menu', 'enhancement', 'touchscreen', 'minor', 'ann', 'Pier pilot 2', 'new',
   'For the summer ferries.'),
  ('Add a Dutch menu', 'enhancement', 'touchscreen', 'minor', 'ann', 'Pier pilot 2', 'new',
   'For the cruise ships.'),
  ('Screen dims at noon', 'defect', 'touchscreen', 'major', 'rlundin', 'Pier pilot', 'new',
   'The light sensor faces the sun.'),
  ('Screen dims at night', 'defect', 'touchscreen', 'minor', 'mira', '', 'new',
   'It may be meant to.'),
  ('Order paper rolls', 'task', 'printer', 'major', 'ann', 'Pier pilot', 'closed', 'Two boxes.'),
  ('Order paper labels', 'task', 'printer', 'minor', 'ann', 'Pier pilot', 'closed', 'One box.'),
  ('Refunds show the wrong date', 'defect', 'payments', 'blocker', 'rlundin', 'Pier pilot 2',
   'assigned', 'A day early.'),
  ('Refunds show the wrong total', 'defect', 'payments', 'major', 'mira', 'Pier pilot 2',
   'assigned', 'The deposit is left out.');
UPDATE ticket SET time = ${at('2024-02-01')} + id, changetime = ${at('2024-02-01')} + id,
  reporter = 'mira', cc = '', keywords = '', version = '2.0',
  resolution = CASE status WHEN 'closed' THEN 'fixed' ELSE '' END;

DELETE FROM wiki WHERE name = 'WikiStart';
INSERT INTO wiki (name, version, time, author, text, comment, readonly)
SELECT column1, 1, ${at('2024-01-10')}, 'ann', replace(column2, '~', char(10)), '', 0 FROM (VALUES
  ('WikiStart', '= Harbour Kiosk =~ * OnCall~ * OnCallArchive~ * SpareParts~ * SparePartsOld'),
  ('OnCall', '= On call =~Ring extension 4417.'),
  ('OnCallArchive', '= On call, last year =~Ring extension 2290.'),
  ('SpareParts', '= Spare parts =~They are in locker 12.'),
  ('SparePartsOld', '= Spare parts, before the move =~They were in the shed.'));
`;
