/** Puts everything back, and leaves the reader signed in. Records come in near twins. */
export const SEED = `
CREATE TABLE IF NOT EXISTS first_user AS SELECT * FROM users;
CREATE TABLE IF NOT EXISTS first_integrations AS SELECT * FROM integrations;
SET session_replication_role = replica;
TRUNCATE categories, api_keys, integrations RESTART IDENTITY CASCADE;
DELETE FROM users;
INSERT INTO users SELECT * FROM first_user;
-- Looking must change nothing.
UPDATE users SET mark_read_on_view = false;
INSERT INTO integrations SELECT * FROM first_integrations;
ALTER SEQUENCE users_id_seq RESTART 2;
INSERT INTO users (username, password, is_admin, timezone) VALUES
  ('daniel', '', false, 'Europe/Lisbon'), ('daniela', '', true, 'Europe/Rome'),
  ('guest', '', false, 'UTC');
INSERT INTO integrations (user_id) VALUES (2), (3), (4);
UPDATE web_sessions SET state = state - '{language,theme,success_message,error_message}'::text[];

INSERT INTO categories (user_id, title) SELECT 1, column1 FROM (VALUES
  ('News'), ('Local news'), ('Cooking'), ('Science'), ('Outdoors'), ('Podcasts'),
  ('Old podcasts')) seed;
INSERT INTO categories (user_id, title) VALUES (2, 'All'), (3, 'All'), (4, 'All');

INSERT INTO feeds (user_id, category_id, title, site_url, feed_url)
SELECT 1, column1, column2, 'http://' || column3 || '.test/', 'http://' || column3 || '.test/feed.xml'
FROM (VALUES
  (1, 'Morning Ledger', 'ledger'), (1, 'Morning Ledger Sport', 'ledger-sport'),
  (2, 'Harbour Gazette', 'gazette'), (3, 'Slow Kitchen', 'slowkitchen'),
  (3, 'Small Kitchen', 'smallkitchen'), (4, 'Orbit Weekly', 'orbit'), (4, 'Orbit Daily', 'orbit-daily'),
  (5, 'Trail Notes', 'trailnotes'), (1, 'Allotment Diary', 'allotment')) seed;

INSERT INTO entries (user_id, feed_id, title, author, status, starred, content, hash, url,
  published_at, changed_at, reading_time, document_vectors)
SELECT 1, column1, column2, column3, column4::entry_status, column5, '<p>' || column6 || '</p>',
  md5(column2), 'http://articles.test/' || left(md5(column2), 6),
  date_trunc('day', now()) - (20 - row_number() OVER ()) * interval '1 day', now(), 1,
  to_tsvector(column2 || ' ' || column6)
FROM (VALUES
  (1, 'Rail fares rise in March', 'Ines Duarte', 'unread', false, 'Season tickets go up by 4.6 percent. Single fares stay as they are.'),
  (1, 'Rail strike called off', 'Tom Weller', 'unread', false, 'The union accepted an offer late on Sunday.'),
  (1, 'Budget vote delayed', 'Ines Duarte', 'read', false, 'Ministers need another week.'),
  (2, 'Rovers win the cup', 'Sam Okoro', 'unread', false, 'A late header settled the final.'),
  (2, 'Rovers sign a new keeper', 'Sam Okoro', 'unread', false, 'She joins on a contract of three years.'),
  (3, 'Library extends its hours', 'Mei Tanaka', 'unread', false, 'The library now closes at 9 pm on Thursdays. The reading room has 40 new seats.'),
  (3, 'Ferry timetable changes', 'Paul Brandt', 'unread', true, 'The first ferry leaves at 6:20 from Pier 3. The last one returns at 22:45.'),
  (4, 'Sourdough for beginners', 'Clara Voss', 'unread', false, 'Feed the starter the night before. Bake the loaf for 45 minutes.'),
  (4, 'Sourdough pancakes', 'Omar Haddad', 'unread', false, 'Rest the batter for 20 minutes.'),
  (4, 'Winter lentil soup', 'Clara Voss', 'read', true, 'The recipe serves six people, and freezes well.'),
  (5, 'One pan lasagne', 'Rita Molnar', 'unread', false, 'Break the sheets into the sauce.'),
  (6, 'A comet returns', 'Hugo Lind', 'unread', true, 'It was last seen 71 years ago.'),
  (6, 'Ice found on the Moon', 'Asha Rao', 'unread', false, 'The probe drilled near the south pole.'),
  (6, 'How telescopes are cleaned', 'Hugo Lind', 'unread', false, 'Mostly with carbon dioxide snow.'),
  (7, 'Launch moved to Friday', 'Asha Rao', 'read', false, 'High winds are to blame.'),
  (8, 'The coast path in three days', 'Ewan Reid', 'unread', false, 'The route is 58 km long. Water is scarce on the second day.'),
  (8, 'Choosing a winter tent', 'Ewan Reid', 'read', false, 'Poles matter more than cloth.'),
  (9, 'When to plant garlic', 'Nell Price', 'unread', false, 'Plant the cloves in October.')) seed;

INSERT INTO api_keys (user_id, token, description) VALUES
  (1, 'seeded-key-1', 'Phone'), (1, 'seeded-key-2', 'Old phone'), (1, 'seeded-key-3', 'Tablet');
`;
