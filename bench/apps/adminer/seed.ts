/** A small shop. Names, products and tables come in near twins, so that a wrong target shows. */
export const SEED = `
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, city TEXT, credit INTEGER);
INSERT INTO customers (name, city, credit) VALUES
  ('Ann Adler', 'Porto', 500), ('Bob Fox', 'Oslo', 1200), ('Bob Foxley', 'Ghent', 300),
  ('Cleo Fox', 'Lyon', 750), ('Cleo Marsh', 'Porto', 90), ('Dev Patel', 'Leeds', 2400),
  ('Eva Lind', 'Malmo', 640), ('Eva Lindqvist', 'Portoroz', 815);

CREATE TABLE products (id INTEGER PRIMARY KEY, sku TEXT NOT NULL UNIQUE, title TEXT, price REAL);
INSERT INTO products (sku, title, price) VALUES
  ('P-10', 'Desk lamp', 24.5), ('P-11', 'Desk lamp XL', 39), ('P-20', 'Notebook A4', 3.2),
  ('P-21', 'Notebook A5', 2.4), ('P-30', 'Pencil', 0.8);

CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, sku TEXT, quantity INTEGER, status TEXT);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 130)
INSERT INTO orders SELECT i,
  (SELECT name FROM customers WHERE id = 1 + i % 8), (SELECT sku FROM products WHERE id = 1 + i % 5),
  1 + i % 4, CASE i % 3 WHEN 0 THEN 'shipped' ELSE 'open' END FROM n;

CREATE TABLE orders_2023 (id INTEGER PRIMARY KEY, total REAL);
INSERT INTO orders_2023 (total) VALUES (120), (75.5), (18);
CREATE TABLE orders_2024 (id INTEGER PRIMARY KEY, total REAL);
INSERT INTO orders_2024 (total) VALUES (64), (210);

CREATE TABLE import_log (id INTEGER PRIMARY KEY, line TEXT);
INSERT INTO import_log (line) VALUES ('Read 5 products'), ('Read 8 customers');
`;
