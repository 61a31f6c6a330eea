export const PROJECT = 'lake-house';
export const PRIVATE_CODE = 'otter-4410';

/** A shared holiday. People and bills come in near twins, and the last two people owe nothing. */
export const seed = (hash: string) => `
INSERT INTO project (id, name, password, contact_email)
VALUES ('${PROJECT}', 'Lake house', '${hash}', 'lake@example.test');

INSERT INTO person (project_id, name, activated, weight)
SELECT '${PROJECT}', column1, 1, 1 FROM (VALUES
  ('Nora'), ('Norah'), ('Tom'), ('Tomas'), ('Priya'), ('Olly'), ('Ollie'));

INSERT INTO bill (what, payer_id, amount, date) VALUES
  ('Groceries', 1, 84.5, '2024-07-01'), ('Groceries for the barbecue', 2, 61, '2024-07-02'),
  ('Canoe rental', 3, 120, '2024-07-03'), ('Canoe rental deposit', 4, 50, '2024-07-03'),
  ('Firewood', 5, 18, '2024-07-04'), ('Fireworks', 3, 42, '2024-07-04'),
  ('Petrol there', 4, 73.25, '2024-07-01'), ('Petrol back', 1, 69.75, '2024-07-08'),
  ('Pizza', 2, 55, '2024-07-05'), ('Pizza oven hire', 5, 30, '2024-07-06'),
  ('Museum tickets', 5, 47.5, '2024-07-07'), ('Ferry tickets', 3, 95, '2024-07-07');
UPDATE bill SET converted_amount = amount, creation_date = date, external_link = '';
INSERT INTO billowers SELECT bill.id, person.id FROM bill, person WHERE person.id <= 5;
`;
